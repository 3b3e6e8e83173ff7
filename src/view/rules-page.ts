/** A puzzle's rules, and the list of all puzzles. */
import {
  exampleOf,
  PUZZLES,
  questionOf,
  splitMoves,
  type Puzzle,
  type Question,
  type Topic,
} from '../puzzles/index.js';
import { printNamedMove, writeSolveLine } from '../rules/index.js';
import { outputFormat } from './fault.js';
import { titleOf } from './messages/wording.js';
import { boundsText, goalText, nameOf, shortState } from './question.js';
import type { Draft, Part, Voice } from './reply.js';
import { bold, clip, code, joined, t, type Text } from './text.js';

const LONGEST_SOLVE_LINE = 500;
/** All the titles have to fit in one message. */
const LONGEST_LISTED_TITLE = 24;

export function noteOn({ id }: Puzzle, { say }: Voice): Text[] {
  return Object.entries(say.notes).flatMap(([key, note]) => (key === id ? [note] : []));
}

function movesText(puzzle: Puzzle, { task }: Question, voice: Voice): Text {
  const { say } = voice;
  const { start, goal, until, moves } = puzzle;
  const { names } = task.rules;
  const endText = (end: Puzzle['start'], example: Text): Text =>
    typeof end === 'function' ? example : end.length > 1 ? `(${end.join(', ')})` : `${end[0]}`;
  const list =
    typeof moves === 'string'
      ? splitMoves(moves)
      : task.rules.moves.map((move) => printNamedMove(move, names));
  const from = endText(start, shortState(task.start));
  const named = names.length > 1 ? t`${code(`(${names.join(', ')})`)} = ${from}` : from;
  const line = say.puzzles.moves(
    named,
    goal ? endText(goal, goalText(task)) : until && code(until),
    joined(list.map(code)),
  );
  const fromExample = typeof moves === 'function' || typeof start === 'function';
  return [
    fromExample ? [say.puzzles.forExample, ' '] : '',
    line,
    list.some((move) => move.includes('/')) ? say.answers.roundsDown : '',
  ];
}

export function rulesDraft(puzzle: Puzzle, voice: Voice): Draft {
  const say = voice.say.puzzles;
  const { fields, list, output, limits, url } = puzzle;
  const question = questionOf(puzzle, exampleOf(puzzle));
  const [names, listed] = [Object.keys(fields), list ? [list.name] : []];
  const line = code((puzzle.call ? [...listed, ...names] : [...names, ...listed]).join(' '));
  const clauses = [
    outputFormat(question, voice),
    ...(output.firstOnly ? [say.firstOnly] : []),
    ...(output.same ? [say.same(output.same)] : []),
    say.none(output.none, puzzle.moveLimit),
  ];
  const same = `/${puzzle.summarise ? 'map' : 'solve'} ${writeSolveLine(question.task)}`;
  const parts: Part[] = [
    bold(nameOf(puzzle, voice.locale)),
    ...(url ? [{ style: 'link', text: url } as const] : []),
    say.input(
      line,
      boundsText(puzzle),
      puzzle.mostCases !== undefined,
      puzzle.reachableOnly === true,
    ),
    movesText(puzzle, question, voice),
    ...noteOn(puzzle, voice),
    say.output(joined(clauses, '; ')),
    ...(limits ? [say.limits(...limits)] : []),
    say.tryIt(`/judge ${puzzle.id} ${puzzle.example}`),
    ...(same.length <= LONGEST_SOLVE_LINE ? [say.sameSearch(same)] : []),
  ];
  return { status: 'ok', parts };
}

/** Each goes by the shortest name that finds it. */
export function catalogueLines({ say, locale }: Voice): Text[] {
  const entry = (puzzle: Puzzle): Text => {
    const title = titleOf(puzzle, locale);
    const short =
      title.length > LONGEST_LISTED_TITLE
        ? `${title.slice(0, LONGEST_LISTED_TITLE - 1).trimEnd()}…`
        : title;
    return t`${code(clip(puzzle.id.replace(/^(boj|leetcode|programmers)-/, ''), 24))} ${short}`;
  };
  return Object.entries(say.puzzles.topics).map(
    ([topic, name]) =>
      t`${bold(name)}: ${joined(PUZZLES.filter((puzzle) => puzzle.topic === (topic as Topic)).map(entry))}`,
  );
}
