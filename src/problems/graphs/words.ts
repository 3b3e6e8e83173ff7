/** The inputs of the problems about a chain of words, each one letter away from the last. */
import { UserError } from '../../base/index.js';
import type { TestCase } from '../problem.js';
import { numbersFrom, type Chance } from '../wave/chance.js';
import { cutsOf } from '../wave/cuts.js';
import type { JudgedFunction, Format, Inputs } from '../wave/definition.js';
import type { Range } from '../wave/range.js';
import { promise } from '../wave/promise.js';
import { checkRange, type Scanner } from '../wave/scanner.js';

export interface Ladder {
  readonly begin: string;
  readonly target: string;
  readonly words: readonly string[];
}

export interface LadderRecipe {
  /** The function that the judge calls, with the first word, the target and the list of words. */
  readonly call: JudgedFunction;
  readonly wordCount: Range;
  readonly wordLength: Range;
  readonly isDoubtful?: (ladder: Ladder) => boolean;
}

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
const DRAWN_FOR_A_SIZE = 25;
const MOST_REDRAWS = 20;

function readWord(scanner: Scanner, name: string): string {
  // A phone starts a line with a capital letter.
  const word = scanner.word(name).toLowerCase();
  if (/[^a-z]/.test(word)) throw new UserError({ code: 'badWord', text: word.slice(0, 30) });
  return word;
}

function ladderFormat({ call, wordCount: [, most] }: LadderRecipe): Format<Ladder> {
  const [beginName, targetName, listName] = Object.keys(call.parameters);
  return {
    call,
    read(scanner): Ladder {
      const begin = readWord(scanner, beginName);
      const target = readWord(scanner, targetName);
      const words = [];
      while (!scanner.isAtEnd) {
        if (words.length === most) throw new UserError({ code: 'tooManyWords', limit: most });
        words.push(readWord(scanner, listName));
      }
      return { begin, target, words };
    },
    write: ({ begin, target, words }) =>
      [begin, target, words].map((one) => JSON.stringify(one)).join('\n'),
  };
}

function withLetterChanged(word: string, letters: string, chance: Chance): string {
  const at = chance.between(0, word.length - 1);
  return word.slice(0, at) + chance.pick(letters) + word.slice(at + 1);
}

/**
 * Different words, each one letter away from one of the `reach` words before it. So they are all
 * joined, and a short reach makes the chain between the first and the last long.
 */
function joinedWords(
  count: number,
  length: number,
  letters: string,
  reach: number,
  chance: Chance,
): string[] {
  const words = [Array.from({ length }, () => chance.pick(letters)).join('')];
  const known = new Set(words);
  for (let tries = 0; words.length < count && tries < 20 * count; tries++) {
    const from = words[chance.between(Math.max(0, words.length - reach), words.length - 1)];
    const word = withLetterChanged(from, letters, chance);
    if (!known.has(word)) words.push(word);
    known.add(word);
  }
  return words;
}

/** From the first word to the last, with all but the first in the list. */
function endToEnd([begin, ...words]: readonly string[], chance: Chance): Ladder {
  return { begin, target: words.at(-1) ?? begin, words: chance.shuffled(words) };
}

function randomLadder(count: number, length: number, chance: Chance): Ladder {
  const letters = chance
    .shuffled([...ALPHABET])
    .join('')
    .slice(0, chance.between(3, 6));
  const dropped = chance.pick([0, 0, 1, 2]);
  const all = joinedWords(count + dropped + 1, length, letters, chance.between(1, 3), chance);
  const { begin, target, words } = endToEnd(all, chance);
  const kept = words.slice(dropped);
  return {
    begin,
    target,
    words: chance.percent(25) ? chance.shuffled([begin, ...kept.slice(1)]) : kept,
  };
}

function* smallerLadders(ladder: Ladder): Generator<Ladder> {
  const { begin, target, words } = ladder;
  for (const kept of cutsOf(words.length)) yield { ...ladder, words: kept.map((at) => words[at]) };
  for (let at = 0; at < begin.length; at++) {
    const cut = (word: string): string => word.slice(0, at) + word.slice(at + 1);
    yield { begin: cut(begin), target: cut(target), words: [...new Set(words.map(cut))] };
  }
}

export function ladderInputs(recipe: LadderRecipe): Inputs<Ladder> {
  const [beginName, targetName, listName] = Object.keys(recipe.call.parameters);
  const [fewest, most] = recipe.wordCount;
  const [shortest, longest] = recipe.wordLength;
  return {
    format: ladderFormat(recipe),
    validate({ begin, target, words }): void {
      checkRange(`len(${beginName})`, begin.length, recipe.wordLength);
      checkRange(`len(${listName})`, words.length, recipe.wordCount);
      if (begin === target)
        throw new UserError({ code: 'constraint', rule: `${beginName} != ${targetName}` });
      promise(
        'oneLength',
        [target, ...words].every(({ length }) => length === begin.length),
      );
      promise('distinctWords', new Set(words).size === words.length);
    },
    isDoubtful: recipe.isDoubtful,
    tricky(chance): TestCase<Ladder>[] {
      const full = (length: number, reach: number): Ladder[] => {
        const draw = (): Ladder =>
          endToEnd(joinedWords(most + 1, length, ALPHABET, reach, chance), chance);
        let ladder = draw();
        for (let left = MOST_REDRAWS; left > 0 && recipe.isDoubtful?.(ladder); left--)
          ladder = draw();
        return [ladder];
      };
      return [
        { cases: full(longest, 1), shows: ['long'] },
        { cases: full(longest, most), shows: ['largest'] },
        { cases: full(4, most >> 3), shows: ['largest'] },
      ];
    },
    *small(chance): Generator<Ladder> {
      for (const count of numbersFrom(fewest, fewest + 4))
        for (const length of numbersFrom(shortest, 3))
          for (let drawn = 0; drawn < DRAWN_FOR_A_SIZE; drawn++)
            yield randomLadder(count, length, chance);
    },
    *patterned(chance): Generator<Ladder> {
      for (const length of numbersFrom(shortest, longest))
        for (const letters of ['ab', 'az', 'xyz'])
          yield endToEnd(joinedWords(4 * length, length, letters, 2, chance), chance);
    },
    random: (size, chance) =>
      size === 'small'
        ? randomLadder(chance.between(4, 7), 3, chance)
        : randomLadder(chance.between(fewest, 25), chance.between(shortest, 6), chance),
    near(ladder, chance): Ladder {
      const at = chance.between(0, ladder.words.length - 1);
      const word = withLetterChanged(ladder.words[at], ladder.begin + ladder.target, chance);
      return { ...ladder, words: ladder.words.with(at, word) };
    },
    smaller: smallerLadders,
    sizeOf: ({ begin, words }) => words.length + begin.length / (longest + 1),
    traitsOf: ({ begin, target, words }) => [
      { kind: 'condition', test: `${beginName} ${words.includes(begin) ? '∈' : '∉'} ${listName}` },
      {
        kind: 'condition',
        test: `${targetName} ${words.includes(target) ? '∈' : '∉'} ${listName}`,
      },
    ],
  };
}
