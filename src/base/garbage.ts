import { runInNewContext } from 'node:vm';

let collect: (() => void) | undefined;

/** Runs V8's garbage collector on this thread now. Node need not be started with --expose-gc. */
export function collectGarbage(): void {
  process.getBuiltinModule('node:v8').setFlagsFromString('--expose-gc');
  collect ??= runInNewContext('gc') as () => void;
  collect();
}
