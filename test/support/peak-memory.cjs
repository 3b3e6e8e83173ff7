// Preloaded into the program, this prints its greatest resident memory, in MiB, as it ends.
if (require('node:worker_threads').isMainThread)
  process.on('exit', () =>
    require('node:fs').writeSync(2, `${process.resourceUsage().maxRSS / 1024}`),
  );
