/** Generated JavaScript as a type of its own, so that no string can become code by accident. */
import { compileFunction } from 'node:vm';

export class Code {
  private constructor(readonly text: string) {}

  /** Only the template's own text, other code and numbers get in. Nothing that was typed does. */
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

/** Runs a function body in which each key of `constants` is a name, and gives what it returns. */
export function run<T>(body: Code, constants: object): T {
  const names = Object.keys(constants).join(', ');
  // V8 compiles a `const` that a function has captured into the value itself.
  const source = `'use strict'; const { ${names} } = constants;\n${body.text}`;
  return (compileFunction(source, ['constants']) as (constants: object) => T)(constants);
}
