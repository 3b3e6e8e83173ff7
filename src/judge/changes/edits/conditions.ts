/** Edits to conditions: dropping a part, testing the bounds first, and adding a missing bound. */
import {
  chainsOf,
  conditionsOf,
  elementsIn,
  OR,
  split,
  type Chain,
  type SourceExpression,
} from '../../source/expressions.js';
import { keyOf, type Outline, type Statement } from '../../source/outline.js';
import { append, edit, prepend, remove, replace, type Edit } from '../edit.js';

function* chainEdits({ operator, parts }: Chain, outline: Outline): Generator<Edit> {
  const rewritten = (kept: readonly SourceExpression[]): ReturnType<typeof replace> =>
    replace(parts.flat(), kept.map((part) => outline.textOf(part)).join(` ${operator.text} `));
  for (const at of parts.keys()) yield edit('condition', 2.2, rewritten(parts.toSpliced(at, 1)));

  const readsTable = (part: SourceExpression): boolean => elementsIn(part, outline).length > 0;
  const reordered = [...parts.filter((part) => !readsTable(part)), ...parts.filter(readsTable)];
  if (reordered.some((part, at) => part !== parts[at]))
    yield edit('boundsFirst', 6, rewritten(reordered));
}

function skipsOnly({ children }: Statement): boolean {
  return children.length === 1 && children[0].kind === 'jump';
}

/** How a language asks for the length of an array. */
function lengthOf(array: string, { language }: Outline): string {
  if (language === 'python') return `len(${array})`;
  return language === 'cpp' || language === 'c' ? `(int) size(${array})` : `${array}.length`;
}

/** Tests that an index is inside its array, before the condition that uses it. */
function* rangeEdits(
  condition: SourceExpression,
  owner: Statement,
  outline: Outline,
): Generator<Edit> {
  const and = outline.isPython ? ' and ' : ' && ';
  const or = outline.isPython ? ' or ' : ' || ';
  for (const { table, indexes } of elementsIn(condition, outline)) {
    if (!indexes.flat().some(({ kind }) => kind === 'name')) continue;
    const sides = indexes.map((index, side) => ({
      index: outline.textOf(index),
      length: lengthOf(table.text + '[0]'.repeat(side), outline),
    }));
    const rejects = skipsOnly(owner);
    const low = sides.map(({ index }) => `${index} ${rejects ? '<' : '>='} 0`);
    const high = sides.map(({ index, length }) => `${index} ${rejects ? '>=' : '<'} ${length}`);
    const needsBrackets = !rejects && split(condition, OR).length > 1;
    const joint = rejects ? or : and;
    for (const tests of [low, high, [...low, ...high]])
      yield edit(
        'range',
        tests.length > sides.length ? 1 : 1.5,
        prepend(condition, tests.join(joint) + joint + (needsBrackets ? '(' : '')),
        needsBrackets ? append(condition, ')') : [],
      );
  }
}

export function* conditionEdits(outline: Outline): Generator<Edit> {
  for (const chain of chainsOf(outline)) yield* chainEdits(chain, outline);
  for (const statement of outline.statements.filter(({ kind }) => kind === 'if')) {
    for (const condition of conditionsOf(statement, outline))
      yield* rangeEdits(condition, statement, outline);
    // A shortcut or a special case that is wrong can simply go.
    const hasOneBranch = !/\b(else|elif)\b/.test(keyOf(statement.tokens));
    if (hasOneBranch && statement.children.length <= 2)
      yield edit('condition', skipsOnly(statement) ? 2.5 : 1.5, remove(statement, outline));
  }
}
