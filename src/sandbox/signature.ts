/** On LeetCode and Programmers a solution is a function. A driver reads its arguments and calls it. */
import type { SyntaxNode } from '@lezer/common';
import type { ParsedSource } from './syntax.js';

export type ParameterType =
  'int' | 'long' | 'string' | 'int[]' | 'int[][]' | 'char[][]' | 'String[]' | 'List<String>';

/**
 * The function that a judge calls. Standard input holds a JSON value for each parameter, with white
 * space between them. The function returns an integer, which the driver prints.
 */
export interface Signature {
  readonly name: string;
  readonly parameters: readonly ParameterType[];
}

/** A signature that a source defines, so that it needs a driver. */
export interface Call extends Signature {
  /** The function is a method of `class Solution`. */
  readonly isMethod: boolean;
}

export interface FunctionSyntax {
  /** The names by which a program reaches standard input. */
  readonly inputNames: readonly string[];
  /** The whole definition, if this name is the one that a function is being given. */
  functionNamedBy(name: SyntaxNode): SyntaxNode | undefined;
}

/** How to call the source's function. Undefined for a whole program, which needs no driver. */
export function callIn(
  source: ParsedSource,
  syntax: FunctionSyntax,
  signature: Signature,
): Call | undefined {
  const names = source.names();
  const uses = names.filter((node) => source.textOf(node) === signature.name);
  const definitions = uses.flatMap((node) => syntax.functionNamedBy(node) ?? []);
  if (definitions.length === 0) return undefined;

  // Many templates name a reader of stdin and never use it, and many solutions end with a call on a
  // sample. Only a source that both reads and calls is a whole program.
  const words = new Set(names.map((node) => source.textOf(node)));
  const reads = syntax.inputNames.some((name) => words.has(name));
  const calls = uses.some((use) =>
    definitions.every((it) => use.to <= it.from || it.to <= use.from),
  );
  return reads && calls ? undefined : { ...signature, isMethod: words.has('Solution') };
}
