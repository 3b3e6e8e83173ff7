/** Finds the line on which a program crashed, and the usual reasons for a crash there. */
import {
  parseSource,
  readCrash,
  runSanitized,
  type Crash,
  type Execution,
  type Source,
} from '../../sandbox/index.js';
import type { Flaw, SourceLine, Symptom } from '../explanation.js';
import { elementsIn } from '../source/expressions.js';
import {
  enclosing,
  keyOf,
  neighbourOf,
  spelled,
  type Outline,
  type Token,
} from '../source/outline.js';
import type { Tester, Trial } from '../tester.js';
import { alwaysTheSame } from './slips.js';

/** How many of the first passing inputs, which are small, are checked for the same report of the sanitizer. */
const PASSES_CHECKED = 3;

function lineIn(source: Source, { line }: Crash): SourceLine | undefined {
  const text = line === undefined ? '' : parseSource(source).lineText(line).trim();
  return line === undefined || text === '' ? undefined : { number: line, text };
}

/** The crash that a run's own error output describes. */
export function reportedCrash(run: Execution, source: Source | undefined): Symptom | undefined {
  const hasCrashed = run.ending === 'crashed' || run.ending === 'too-large';
  const crash = source && hasCrashed ? readCrash(source, run) : undefined;
  return source && crash && { kind: 'crash', crash, line: lineIn(source, crash) };
}

/** What the sanitizer says of a C or C++ program on the failing input. */
export async function sanitizedCrash(failure: Trial, tester: Tester): Promise<Symptom | undefined> {
  const { runner, limits } = tester;
  const sanitized = async ({ input }: Trial): Promise<Crash | undefined> => {
    await tester.beforeRun?.();
    return runSanitized(runner, `${input}\n`, limits);
  };
  const crash = await sanitized(failure);
  if (crash?.line === undefined || runner.source === undefined) return undefined;
  const hasCrashed = failure.run.ending === 'crashed';
  // The sanitizer makes every call larger, so it can run out of stack or memory where a judge does not.
  if (!hasCrashed && (crash.kind === 'recursion' || crash.kind === 'memory')) return undefined;

  // Many programs read one cell past an array on every input and get away with it. That is not the cause.
  const passes = [...tester.trials.values()].filter(({ passed }) => passed);
  for (const pass of passes.slice(0, PASSES_CHECKED))
    if ((await sanitized(pass))?.line === crash.line) return undefined;
  return { kind: hasCrashed ? 'crash' : 'silent', crash, line: lineIn(runner.source, crash) };
}

/** True if the line uses a variable as an index, and compares it with its bounds only afterwards. */
function indexesBeforeTest(line: number, outline: Outline): boolean {
  const isCompared = ({ previous, next }: Token): boolean =>
    [previous, next].some((side) => side?.node === 'CompareOp' && /^[<>]/.test(side.text));
  return elementsIn(outline.tokensOn(line), outline).some(({ table, indexes }) => {
    const { statement } = table;
    const start = (enclosing(statement, 'function') ?? enclosing(statement, 'loop'))?.from ?? 0;
    const end = (neighbourOf(statement, 1) ?? statement).to;
    return indexes.some((index) => {
      const tests = index.length === 1 && index[0].kind === 'name' ? outline.all(keyOf(index)) : [];
      const first = tests.find((use) => use.from > start && isCompared(use));
      return first?.statement.kind === 'if' && first.from > table.from && first.to < end;
    });
  });
}

/** Writes the input in another way. If the program then passes, it has misread the input's format. */
export async function misreading(
  { input, solved }: Trial,
  tester: Tester,
): Promise<Flaw['kind'] | undefined> {
  const passesWith = async (text: string): Promise<boolean> =>
    text !== input && (await tester.accepts(solved, `${text}\n`));
  if (await passesWith(input.replaceAll(' ', '\n'))) return 'valuesOnOneLine';
  const spaced = input.replace(/(?<=\n)\d{2,}$/gm, (row) => [...row].join(' '));
  return (await passesWith(spaced)) ? 'packedDigits' : undefined;
}

export async function flawBehindCrash(
  { line, crash }: Extract<Symptom, { crash: Crash }>,
  failure: Trial,
  tester: Tester,
  outline: Outline,
): Promise<Flaw | undefined> {
  if (line === undefined) return undefined;
  if (crash.kind === 'index' && indexesBeforeTest(line.number, outline))
    return { kind: 'boundsFirst', line };
  if (crash.kind === 'notANumber' && /^\s*-?\d+ +-?\d/.test(crash.text ?? ''))
    return { kind: 'valuesOnOneLine', line };
  const isWhileReading = /input|read|next|parse|split/i.test(line.text);
  const kind = isWhileReading && !tester.problem.signature && (await misreading(failure, tester));
  return kind ? { kind, line } : undefined;
}

/** C and C++ go on without an error when `freopen` fails, and then see no input at all. */
export async function missingFile(
  failure: Trial,
  tester: Tester,
  outline: Outline,
): Promise<Flaw | undefined> {
  const opensFile = /\b(freopen|fopen|ifstream)\b[^"]*"(?!input\.txt"|\/dev\/)/;
  const opening = outline.statements.find((statement) => opensFile.test(spelled(statement)));
  if (opening === undefined || outline.text.includes('ONLINE_JUDGE')) return undefined;
  const isDeaf = await alwaysTheSame(failure, tester);
  return isDeaf ? { kind: 'ownFile', line: outline.lineOf(opening) } : undefined;
}
