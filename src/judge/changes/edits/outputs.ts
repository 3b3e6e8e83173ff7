/** Edits that the failing output suggests: a word or a number that is printed as it stands in the code. */
import { expectedOutput } from '../../../problems/index.js';
import type { Outline } from '../../source/outline.js';
import type { Trial } from '../../tester.js';
import { edit, insert, replace, type Edit } from '../edit.js';

/** An output that may be written out in the code, such as `-1` or `IMPOSSIBLE`. */
const FIXED_OUTPUT = /^(-?\d|[A-Za-z ]{1,20})$/;

export function* outputEdits(outline: Outline, { run, solved }: Trial): Generator<Edit> {
  const output = run.stdout.trim();
  const expected = expectedOutput(solved);
  if (!FIXED_OUTPUT.test(expected) || output === '') return;
  for (const token of outline.tokens)
    if (token.kind === 'string' && token.text.replace(/^.|(\\n)?.$/g, '').trim() === output)
      yield edit('output', 15, replace(token, token.text.replace(output, expected)));

  // A Python function that runs off its end gives None.
  if (output !== 'None') return;
  const value = /\d/.test(expected) ? expected : `"${expected}"`;
  for (const { kind, children } of outline.statements) {
    const last = children.at(-1);
    if (kind === 'function' && last && last.kind !== 'jump')
      yield edit('output', 15, insert(`return ${value}`, 'after', last, outline));
  }
}
