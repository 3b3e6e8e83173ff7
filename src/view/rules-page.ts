/** A puzzle's rules, as formulas. */
import {
  exampleOf,
  isAlwaysSolvable,
  MOVE_NAMES,
  questionOf,
  type Puzzle,
  type PuzzleRules,
  type Question,
} from '../problems/index.js';
import { isWeighted, printNamedMove, writeSolveLine } from '../rules/index.js';
import { outputFormat } from './fault.js';
import type { Wording } from './messages/wording.js';
import { boundsText, goalText, nameOf, shortState } from './question.js';
import type { Draft, Part } from './reply.js';
import { bold, code, joined, t, type Text } from './text.js';

const LONGEST_SOLVE_LINE = 500;

export function noteOn({ id }: Puzzle, { say }: Wording): Text[] {
  return Object.entries(say.notes).flatMap(([key, note]) => (key === id ? [note] : []));
}

function movesText(puzzle: Puzzle, { task }: Question, wording: Wording): Text {
  const { say } = wording;
  const {
    objective,
    rules: { start, moves, where },
  } = puzzle;
  const { names } = task.rules;
  const endText = (end: PuzzleRules['start'], example: Text): Text =>
    typeof end === 'function' ? example : end.length > 1 ? `(${end.join(', ')})` : `${end[0]}`;
  const translated = (move: string): string =>
    move.replace(/^[\w ]+(?=:)/, (name) => MOVE_NAMES[wording.locale]?.[name] ?? name);
  const list = [
    ...(typeof moves === 'function'
      ? task.rules.moves.map((move) => printNamedMove(move, names))
      : moves
    ).map(translated),
    ...(where ? [`where ${where}`] : []),
  ];
  const from = endText(start, shortState(task.start));
  const named = names.length > 1 ? t`${code(`(${names.join(', ')})`)} = ${from}` : from;
  const line = say.puzzles.moves(
    named,
    objective.kind === 'goal'
      ? endText(objective.goal, goalText(task))
      : objective.kind === 'until'
        ? code(objective.condition)
        : undefined,
    joined(list.map(code)),
  );
  const fromExample = typeof moves === 'function' || typeof start === 'function';
  return [
    fromExample ? [say.puzzles.forExample, ' '] : '',
    line,
    list.some((move) => move.includes('/')) ? say.answers.roundsDown : '',
  ];
}

export function rulesDraft(puzzle: Puzzle, wording: Wording): Draft {
  const say = wording.say.puzzles;
  const {
    input: { fields, list },
    output,
    limits,
    url,
  } = puzzle;
  const question = questionOf(puzzle, exampleOf(puzzle));
  const names = Object.keys(fields);
  const listed = list ? [list.name] : [];
  const line = code((puzzle.input.call ? [...listed, ...names] : [...names, ...listed]).join(' '));
  const clauses = [
    outputFormat(output.parts, isWeighted(question.task.rules), wording),
    ...(output.firstOnly ? [say.firstOnly] : []),
    ...(output.same ? [say.same(output.same)] : []),
    ...noneClause(puzzle, wording),
  ];
  const same = `/${puzzle.objective.kind === 'survey' ? 'map' : 'solve'} ${writeSolveLine(question.task)}`;
  const parts: Part[] = [
    bold(nameOf(puzzle, wording.locale)),
    ...(url ? [{ style: 'link', text: url } as const] : []),
    say.input(
      line,
      boundsText(puzzle),
      puzzle.input.mostCases !== undefined,
      puzzle.input.reachableOnly === true,
    ),
    movesText(puzzle, question, wording),
    ...noteOn(puzzle, wording),
    say.output(joined(clauses, '; ')),
    ...(limits ? [say.limits(...limits)] : []),
    say.tryIt(`/judge ${puzzle.id} ${puzzle.example}`),
    say.inWords(`/problem ${puzzle.id}`),
    ...(same.length <= LONGEST_SOLVE_LINE ? [say.sameSearch(same)] : []),
  ];
  return { status: 'ok', parts };
}

/** Says what to print if there is no path. Empty for a puzzle that always has one. */
export function noneClause(puzzle: Puzzle, { say }: Wording): Text[] {
  const { objective, output } = puzzle;
  const limit = objective.kind === 'goal' ? objective.moveLimit : undefined;
  return isAlwaysSolvable(puzzle) ? [] : [say.puzzles.none(output.none, limit)];
}
