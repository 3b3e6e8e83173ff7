import { createContext, Script } from 'node:vm';

let runner: { script: Script; context: { work?: () => unknown } } | undefined;

/**
 * Gives undefined if `work` has to be stopped. V8 interrupts it wherever it is and the thread
 * lives on, so even a loop that forgets its budget cannot hold up other users.
 */
export function withHardStop<T>(ms: number, work: () => T): T | undefined {
  const { script, context } = (runner ??= {
    script: new Script('work()'),
    context: createContext(),
  });
  context.work = work;
  try {
    return script.runInContext(context, { timeout: Math.ceil(ms) }) as T;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined;
    throw error;
  } finally {
    context.work = undefined;
  }
}
