/** Generated JavaScript as a type of its own, so that no string can become code by accident. */
import { compileFunction } from 'node:vm';

export class Code {
  private constructor(readonly text: string) {}

  /**
   * Joins the template's text with other code and with numbers. It accepts no strings, so nothing
   * that a user typed can become code.
   */
  static of(
    this: void,
    template: TemplateStringsArray,
    ...parts: (Code | Code[] | number)[]
  ): Code {
    const printed = parts.map((part) => {
      if (typeof part === 'number') return part < 0 ? `(${part})` : `${part}`;
      return Array.isArray(part) ? part.map(({ text }) => text).join('\n') : part.text;
    });
    return new Code(template.map((fixed, index) => fixed + (printed[index] ?? '')).join(''));
  }
}

export const js = Code.of;

/**
 * Runs `body` as a function, in which each key of `constants` is a variable, and gives what it
 * returns.
 */
export function run<T>(body: Code, constants: object): T {
  const names = Object.keys(constants).join(', ');
  // They are declared with `const`, because V8 can then build their values into the machine code.
  const source = `'use strict'; const { ${names} } = constants;\n${body.text}`;
  return (compileFunction(source, ['constants']) as (constants: object) => T)(constants);
}
