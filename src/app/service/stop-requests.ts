const PARENT_CHECK_MS = 250;

/** Calls `stop` on SIGTERM or SIGINT, or when the npm that started this process has gone. */
export function onStopRequest(stop: () => void): void {
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => stop());
  if (process.env.npm_lifecycle_event === undefined) return;
  // npm hands a signal to the shell that runs its script, and that shell dies without passing it on.
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && stop(), PARENT_CHECK_MS).unref();
}
