/** Reads source code into a syntax tree, with the Lezer parsers. */
import { createRequire } from 'node:module';
import type { Parser, SyntaxNode, Tree } from '@lezer/common';
import { packageFile } from '../base/index.js';
import { textOf, type LanguageName, type Source } from './source.js';

/** Lezer has no grammar for C, which is near enough to C++. */
export type GrammarName = 'cpp' | 'java' | 'python' | 'javascript';

/** A parser is loaded on first use, because loading one takes longer than most commands do. */
function parserFor(grammar: GrammarName): Parser {
  const load = createRequire(packageFile('package.json'));
  return (load(`@lezer/${grammar}`) as { parser: Parser }).parser;
}

/** The start of a file is enough to tell its language, and a parser is slow on text that is not in its own. */
const MOST_STEPS_AT_START = 400;

/** Parses the start of a text, in a bounded amount of work. `end` is where it stopped. */
export function parseStart(text: string, grammar: GrammarName): { tree: Tree; end: number } {
  const parse = parserFor(grammar).startParse(text);
  let tree = parse.advance();
  for (let steps = 1; tree === null; steps++) {
    if (steps === MOST_STEPS_AT_START) parse.stopAt(parse.parsedPos);
    tree = parse.advance();
  }
  return { tree, end: parse.stoppedAt ?? text.length + 1 };
}

interface Range {
  readonly from: number;
  readonly to: number;
}

/** Text to put in place of a range of the source. An empty range makes it an insertion. */
export interface Replacement extends Range {
  readonly text: string;
}

export function insertion(at: number, text: string): Replacement {
  return { from: at, to: at, text };
}

export class ParsedSource {
  readonly language: LanguageName;
  readonly text: string;
  readonly tree: Tree;
  private readonly lineStarts: readonly number[];

  constructor(source: Source, grammar: GrammarName) {
    this.language = source.language;
    this.text = textOf(source);
    this.tree = parserFor(grammar).parse(this.text);
    this.lineStarts = [0, ...Array.from(this.text.matchAll(/\n/g), ({ index }) => index + 1)];
  }

  /** The number of the line that holds an offset, counted from 1. */
  lineAt(offset: number): number {
    return this.lineStarts.findLastIndex((start) => start <= offset) + 1;
  }

  lineText(line: number): string {
    const start = this.lineStarts[line - 1] ?? this.text.length;
    return this.text.slice(start, this.lineStarts[line]).trimEnd();
  }

  textOf({ from, to }: Range): string {
    return this.text.slice(from, to);
  }

  /** The nodes whose type matches, in the order of the text. */
  nodes(type: RegExp): SyntaxNode[] {
    const found: SyntaxNode[] = [];
    this.tree.iterate({ enter: (at) => void (type.test(at.name) && found.push(at.node)) });
    return found;
  }

  /** Every use or definition of a variable, function, field or type. */
  names(): SyntaxNode[] {
    return this.nodes(/(?:Identifier|Name|Definition)$/).filter((node) => !node.firstChild);
  }

  /** Blanks a range out, but keeps its line breaks, so that all else stays on its line. */
  blanked({ from, to }: Range): Replacement {
    return { from, to, text: this.text.slice(from, to).replace(/[^\n]/g, ' ') };
  }

  /** The text with the replacements made. One that lies inside an earlier one is left out. */
  replaced(replacements: readonly Replacement[]): string {
    let result = '';
    let done = 0;
    for (const { from, to, text } of replacements.toSorted((a, b) => a.from - b.from)) {
      if (from < done) continue;
      result += this.text.slice(done, from) + text;
      done = to;
    }
    return result + this.text.slice(done);
  }
}
