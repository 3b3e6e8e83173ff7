import { rulesOf } from '../rules/rules.js';
import { replay, solve } from '../rules/task.js';
import type { Task } from '../rules/task.js';
import type { Budget } from '../search/budget.js';
import type { Found, SearchResult, Unreachable } from '../search/problem.js';
import { LEAST_COST } from './puzzle.js';
import type { Input, Output, OutputPart, Puzzle } from './puzzle.js';

/** One case of a catalogue puzzle, or a user's own rules, with all that is needed to judge it. */
export interface Question {
  readonly task: Task;
  readonly output: Output;
  readonly walled: boolean;
  /** A path with more moves than this counts as none. */
  readonly moveLimit: number;
  readonly direction?: 'backward';
  /** From 1, among the cases of one input. */
  readonly caseNumber: number;
  /** Absent for a user's own rules. */
  readonly source?: { readonly puzzleId: string; readonly input: Input };
}

export function taskOf(puzzle: Puzzle, input: Input): Task {
  const end = (which: string | bigint): bigint =>
    typeof which === 'string' ? input[which] : which;
  const [low, high] = puzzle.range(input);
  const moves = puzzle.moves.replace(/\{(\w+)\}/g, (_all, name: string) => `${input[name]}`);
  return { start: end(puzzle.start), goal: end(puzzle.goal), moves, low, high };
}

export function questionsOf(puzzle: Puzzle, cases: readonly Input[]): Question[] {
  return cases.map((input, index) => ({
    task: taskOf(puzzle, input),
    output: puzzle.output,
    walled: puzzle.walled ?? false,
    moveLimit: puzzle.moveLimit === undefined ? Infinity : Number(input[puzzle.moveLimit]),
    direction: puzzle.direction,
    caseNumber: index + 1,
    source: { puzzleId: puzzle.id, input },
  }));
}

export function ownQuestion(task: Task): Question {
  return { task, output: LEAST_COST, walled: true, moveLimit: Infinity, caseNumber: 1 };
}

/** A question with its exact answer. */
export interface Answered {
  readonly question: Question;
  readonly best: (Found | Unreachable) & { readonly states: number };
  /** There is a path, but it has more moves than the question allows. */
  readonly overLimit: boolean;
  /** Exactly what the judge expects, without the last line break. */
  readonly expected: string;
}

export type Unanswered = Extract<SearchResult, { kind: 'limit' }> & { readonly question: Question };

export function answer(
  question: Question,
  budget: Budget,
  countWays = false,
): Answered | Unanswered {
  const needsWays = question.output.parts.includes('ways');
  const { task, direction } = question;
  const best = solve(task, budget, { direction, countWays: countWays || needsWays });
  if (best.kind === 'limit') return { ...best, question };
  if (best.kind === 'found' && needsWays && best.ways === undefined) {
    const reason = budget.expired ? 'time' : 'memory';
    return { kind: 'limit', reason, leastCost: best.cost, states: best.states, question };
  }
  const overLimit = best.kind === 'found' && best.moves.length > question.moveLimit;
  const none = best.kind === 'unreachable' || overLimit;
  return {
    question,
    best,
    overLimit,
    expected: none ? question.output.none : writeOutput(question, best),
  };
}

export function gaveUp(result: Answered | Unanswered | readonly Answered[]): result is Unanswered {
  return 'kind' in result;
}

/** Answers each case, or gives the first that cannot be answered within its budget. */
export function answerAll(
  questions: readonly Question[],
  budgetFor: () => Budget,
): Answered[] | Unanswered {
  const answers: Answered[] = [];
  for (const question of questions) {
    const result = answer(question, budgetFor());
    if (gaveUp(result)) return result;
    answers.push(result);
  }
  return answers;
}

export function expectedOutput(answers: readonly Answered[]): string {
  return answers.map(({ expected }) => expected).join('\n');
}

export function lettersOf(task: Task, moves: Uint8Array): string {
  const rules = rulesOf(task.moves);
  return Array.from(moves, (move) => rules.moves[move].label).join('');
}

function writeOutput({ task, output, caseNumber }: Question, best: Found): string {
  const writers: Record<OutputPart, () => string> = {
    cost: () => `${best.cost}\n`,
    'count+1': () => `${best.moves.length + 1}\n`,
    ways: () => `${best.ways}\n`,
    values: () => `${[...replay(task, best.moves)].join(' ')}\n`,
    letters: () => `${lettersOf(task, best.moves) || output.same}\n`,
    yes: () => 'YES\n',
    case: () => `#${caseNumber} `,
  };
  return output.parts
    .map((part) => writers[part]())
    .join('')
    .trimEnd();
}
