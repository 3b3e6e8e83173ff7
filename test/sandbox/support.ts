import { readFileSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { ConfinedRunner, languageOf, LocalRunner } from '../../src/sandbox/index.js';
import { HAS_SANDBOX, hasTool } from '../support/sandbox.js';

export const LIMITS = { ms: 20_000, megabytes: 272, stackMegabytes: 80 };
const TOOLS = { c: 'gcc', cpp: 'g++', java: 'javac', python: 'python3' };

/** A file under programs/. */
export const sourceOf = (name) => ({
  language: languageOf(name),
  bytes: readFileSync(new URL(`programs/${name}`, import.meta.url)),
});

export const canRun = (name) => name.endsWith('.js') || hasTool(TOOLS[languageOf(name)]);

/** A prepared runner, in the sandbox where there is one. It is disposed of when the test ends. */
export async function ready(
  source,
  signature,
  Runner = HAS_SANDBOX ? ConfinedRunner : LocalRunner,
) {
  const runner = new Runner(typeof source === 'string' ? sourceOf(source) : source, signature);
  onTestFinished(() => runner.dispose());
  await runner.prepare();
  return runner;
}

export async function runAll(runner, inputs, limits = LIMITS) {
  const runs = [];
  for await (const run of runner.runMany(inputs, limits)) runs.push(run);
  return runs;
}
