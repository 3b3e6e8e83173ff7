// Preloaded into a bot, this reports its memory after a collection whenever it is asked.
if (require('node:worker_threads').isMainThread) {
  process.on('message', () => {
    globalThis.gc();
    globalThis.gc();
    process.send(process.memoryUsage());
  });
}
