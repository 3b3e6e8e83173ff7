import { untilLimit, UserError } from '../../base/index.js';
import { ConstantChecker } from '../meaning/constants.js';
import { Cursor } from './cursor.js';
import { Grammar } from './grammar.js';
import { Names, type Definitions } from './scope.js';

/** Reads an expression that has no variable, and gives its value. */
export function constantAt(
  cursor: Cursor,
  constants: ConstantChecker,
  given?: Definitions,
): bigint {
  const { at } = cursor.current;
  const node = new Grammar(cursor, new Names([], given), constants).expression();
  const text = cursor.source.slice(at, cursor.current.at).trim();
  const value = untilLimit(
    () => constants.valueOf(node),
    () => {
      throw new UserError({ code: 'tooLarge', text });
    },
  );
  if (value === undefined) throw new UserError({ code: 'fraction', text });
  return value;
}
