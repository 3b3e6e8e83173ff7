/** A stand-in for a Python program: `answer` gives its output, and its times are made up. */
export function pretendRunner(answer, { ms = 10, cpuMs = ms } = {}) {
  const inputs = [];
  const run = async (input, limits) => {
    inputs.push(input.trimEnd());
    const rest = { how: 0, stderr: '', megabytes: 1 };
    return ms > limits.ms
      ? {
          ...rest,
          ending: 'timed-out',
          stdout: '',
          ms: limits.ms,
          cpuMs: Math.min(cpuMs, limits.ms),
        }
      : { ...rest, ending: 'finished', stdout: `${answer(input)}\n`, ms, cpuMs };
  };
  return {
    inputs,
    source: { language: 'python', bytes: new Uint8Array() },
    prepare: async () => undefined,
    dispose: () => undefined,
    run,
    async *runMany(many, limits) {
      for (const input of many) yield run(input, limits);
    },
  };
}
