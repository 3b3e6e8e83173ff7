import { UserError, type InputPromise } from '../../base/index.js';

/** Refuses an input that does not keep a promise of the statement. */
export function promise(name: InputPromise, isKept: boolean): void {
  if (!isKept) throw new UserError({ code: 'brokenPromise', promise: name });
}
