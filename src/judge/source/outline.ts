/**
 * A program as tokens and statements, in one shape for all five languages.
 *
 * The four grammars name their nodes differently, and the one for C++ groups `a || b > c` wrongly.
 * So the parser's tree is used for what it gets right in all of them: where comments, strings, names
 * and statements are. Expressions are then read from the tokens, in expressions.ts.
 */
import type { SyntaxNode } from '@lezer/common';
import type { LanguageName, ParsedSource } from '../../sandbox/index.js';
import type { SourceLine } from '../explanation.js';

export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface Token extends Span {
  /** A `member` is a name after a dot. A `word` is a keyword or a type, and a `sign` is all else. */
  readonly kind: 'name' | 'member' | 'number' | 'string' | 'word' | 'sign';
  readonly text: string;
  /**
   * The type of this token's node in the syntax tree, such as `CompareOp`. The text alone cannot
   * tell the `<` of `a < b` from that of `List<Integer>`.
   */
  readonly node: string;
  /** The token's index in the list of all the program's tokens. */
  readonly index: number;
  /** The innermost statement that holds it. */
  readonly statement: Statement;
  previous?: Token;
  next?: Token;
  /** For a bracket, the one that matches it. */
  partner?: Token;
}

export interface Statement {
  readonly kind:
    'simple' | 'declaration' | 'jump' | 'if' | 'loop' | 'function' | 'import' | 'other';
  from: number;
  to: number;
  readonly parent?: Statement;
  readonly children: Statement[];
  /** The statements of its block, itself included. The two branches of an `if` are two blocks. */
  readonly block: Statement[];
  /** It is the body of an `if` or a loop that has no braces, so nothing can be put beside it. */
  readonly isBare: boolean;
  /** The statement's own tokens. For a loop these are its heading, without its body. */
  readonly tokens: Token[];
}

const KINDS: readonly [RegExp, Statement['kind']][] = [
  [/^(Import(Statement|Declaration)|(Package|Using)Declaration)$/, 'import'],
  [/^(Expression|Assign|Update)Statement$/, 'simple'],
  [/^((Local)?Variable|Field)?Declaration$/, 'declaration'],
  [/^(Return|Break|Continue)Statement$/, 'jump'],
  [/^IfStatement$/, 'if'],
  [/^((While|Do|For|EnhancedFor)Statement|ForRangeLoop)$/, 'loop'],
  [/^(FunctionDefinition|(Method|Function|Constructor)Declaration)$/, 'function'],
  [/^(?!Compound)\w+Statement$|^PreprocDirective$/, 'other'],
];
const BLOCK = /^(Script|Program|Body|Block|CompoundStatement|StatementGroup|\w+Body|\w+List)$/;
const STRING = /String(Literal)?$|^Char(acter)?Literal$|^TextBlock$|^RegExp$/;
const NAME = /^(VariableName|Identifier|Definition|VariableDefinition)$/;
const TOKEN =
  /[\p{L}_$][\p{L}\p{N}_$]*|\d[\w.]*|[=!]==|\*\*|\/\/=?|->|=>|::|\+\+|--|<<|>>|&&|\|\||[-+*/%&|^<>=!]=|\S/gu;
const OPENING: Record<string, string | undefined> = { ')': '(', ']': '[', '}': '{' };

function statementKind(node: SyntaxNode): Statement['kind'] | undefined {
  const kind = KINDS.find(([pattern]) => pattern.test(node.name))?.[1];
  // The `int i = 0` of a `for` belongs to the loop's own tokens.
  return kind === 'declaration' && node.parent?.name.startsWith('For') ? undefined : kind;
}

function tokenKind(text: string, node: string, previous?: Token): Token['kind'] {
  if (/^\d/.test(text)) return 'number';
  if (!/^[\p{L}_$]/u.test(text)) return 'sign';
  if (previous?.text === '.' || previous?.text === '->') return 'member';
  return NAME.test(node) ? 'name' : 'word';
}

export class Outline {
  readonly language: LanguageName;
  readonly text: string;
  readonly tokens: Token[] = [];
  /** Every statement, in the order in which they start. */
  readonly statements: Statement[] = [];
  private readonly occurrences = new Map<string, Token[]>();
  private readonly openBrackets: Token[] = [];

  constructor(readonly parsed: ParsedSource) {
    this.language = parsed.language;
    this.text = parsed.text;
    this.read();
  }

  get isPython(): boolean {
    return this.language === 'python';
  }

  /** Every token with this text. */
  all(text: string): readonly Token[] {
    return this.occurrences.get(text) ?? [];
  }

  /** The tokens from `first` to `last`, both included. */
  between(first: Token | undefined, last: Token | undefined): Token[] {
    return first && last ? this.tokens.slice(first.index, last.index + 1) : [];
  }

  /** The tokens inside the bracket that `opening` opens. */
  inside(opening: Token): Token[] {
    return this.between(opening.next, opening.partner?.previous);
  }

  /** The source of these tokens, as it was written. */
  textOf(tokens: readonly Span[]): string {
    return tokens.length === 0 ? '' : this.text.slice(tokens[0].from, tokens[tokens.length - 1].to);
  }

  line(number: number): SourceLine {
    return { number, text: this.parsed.lineText(number).trim() };
  }

  /** The line on which a token or a statement starts. */
  lineOf({ from }: Span): SourceLine {
    return this.line(this.parsed.lineAt(from));
  }

  /** The statements that have a token of their own on a line. */
  statementsOn(line: number): Statement[] {
    return [...new Set(this.tokensOn(line).map(({ statement }) => statement))];
  }

  tokensOn(line: number): Token[] {
    return this.tokens.filter(({ from }) => this.parsed.lineAt(from) === line);
  }

  private read(): void {
    const open = [this.newStatement('other')];
    const blocks = new Map<number, Statement[]>();
    let done = 0;
    const readUpTo = (end: number): void => {
      for (const match of this.text.slice(done, Math.max(done, end)).matchAll(TOKEN))
        this.addToken(done + match.index, match[0], open);
      done = Math.max(done, end);
    };
    this.parsed.tree.iterate({
      enter: ({ node, name, from, to }) => {
        if (name.endsWith('Comment') || STRING.test(name)) {
          readUpTo(from);
          if (STRING.test(name)) this.addToken(from, this.text.slice(from, to), open, true);
          done = to;
          return false;
        }
        const kind = statementKind(node);
        if (kind === undefined) return true;
        readUpTo(from);
        const isBare = !BLOCK.test(node.parent?.name ?? '');
        const key = isBare ? -from : (node.parent?.from ?? 0);
        if (!blocks.has(key)) blocks.set(key, []);
        open.push(this.newStatement(kind, open.at(-1), blocks.get(key), isBare));
        return true;
      },
      leave: ({ node, to }) => {
        if (statementKind(node) === undefined) return;
        readUpTo(to);
        open.pop();
      },
    });
    readUpTo(this.text.length);
  }

  private newStatement(
    kind: Statement['kind'],
    parent?: Statement,
    block: Statement[] = [],
    isBare = false,
  ): Statement {
    return { kind, from: -1, to: -1, parent, block, isBare, children: [], tokens: [] };
  }

  /** `open` holds the statements that the token is in, the outermost first. */
  private addToken(from: number, text: string, open: Statement[], isString = false): void {
    const previous = this.tokens.at(-1);
    const statement = open[open.length - 1];
    const node = this.parsed.tree.resolveInner(from, 1).name;
    const kind = isString ? 'string' : tokenKind(text, node, previous);
    const to = from + text.length;
    const index = this.tokens.length;
    const token: Token = { kind, text, node, from, to, index, statement, previous };
    if (previous) previous.next = token;
    this.tokens.push(token);
    statement.tokens.push(token);
    if (!this.occurrences.get(text)?.push(token)) this.occurrences.set(text, [token]);

    // A statement runs from its first token to its last, without the white space that follows.
    for (const around of open) {
      around.to = to;
      if (around.from >= 0) continue;
      around.from = from;
      around.block.push(around);
      around.parent?.children.push(around);
      if (around.parent) this.statements.push(around);
    }

    if (/^[([{]$/.test(text)) this.openBrackets.push(token);
    else if (kind === 'sign' && OPENING[text] === this.openBrackets.at(-1)?.text) {
      token.partner = this.openBrackets.pop();
      if (token.partner) token.partner.partner = token;
    }
  }
}

/** The statements around this one, the innermost first. */
export function ancestorsOf({ parent }: Statement): Statement[] {
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

export function enclosing(statement: Statement, kind: Statement['kind']): Statement | undefined {
  return ancestorsOf(statement).find((around) => around.kind === kind);
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.from <= inner.from && inner.to <= outer.to;
}

/** The statement `offset` places further on in the same block. */
export function neighbourOf(statement: Statement, offset: number): Statement | undefined {
  return statement.block[statement.block.indexOf(statement) + offset];
}

/** Tokens joined by single spaces, so that code which differs only in white space compares equal. */
export function keyOf(tokens: readonly Token[]): string {
  return tokens.map(({ text }) => text).join(' ');
}

/** A statement's own tokens with a space between them, for matching against a pattern. */
export function spelled({ tokens }: Pick<Statement, 'tokens'>): string {
  return keyOf(tokens);
}

export function nameOfFunction({ tokens }: Statement): string | undefined {
  return tokens.find(({ next }) => next?.text === '(')?.text;
}
