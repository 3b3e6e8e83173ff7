/** From one word to another, a letter at a time. The words are the nodes of a graph. */
import type { Budget } from '../../../base/index.js';
import { Wave, type StateGraph } from '../../../engine/index.js';
import type { Diagram } from '../../diagram.js';
import { leetcode, programmers } from '../../headings.js';
import {
  entry,
  unlimited,
  type Definition,
  type Solver,
  type WrongSolver,
} from '../../wave/definition.js';
import { breaksDown, hasManyWays, misreads, offBy, solvesAs } from '../../wave/mistakes.js';
import { graphDiagram } from '../graph.js';
import { ladderInputs, type Ladder } from '../words.js';

const BEGIN = 1;
const TICKS_PER_LETTER = 30;
/** Comparing every pair of so many words is still quick in any language. */
const SAFE_WORDS = 500;
/** Python tries this many chains of 50 words in well under a second. */
const MOST_CHAINS = 3000;

/** The word of each node. Node 1 is the first word, whether it is listed or not. */
function namesOf({ begin, words }: Ladder): string[] {
  return ['', begin, ...words.filter((word) => word !== begin)];
}

/** Two words are one step apart if they share a pattern such as `h*t`, so no pair need be compared. */
function wordGraph(names: readonly string[], budget: Budget): StateGraph {
  const patternsOf = (word: string): string[] =>
    [...word].map((_, at) => `${word.slice(0, at)}*${word.slice(at + 1)}`);
  budget.tick(TICKS_PER_LETTER * names.length * names[BEGIN].length);
  const byPattern = new Map<string, number[]>();
  for (const [node, word] of names.entries())
    for (const pattern of patternsOf(word))
      byPattern.set(pattern, [...(byPattern.get(pattern) ?? []), node]);
  return {
    size: names.length,
    expand(node, frontier): void {
      for (const pattern of patternsOf(names[node]))
        for (const next of byPattern.get(pattern) ?? []) frontier.reach(next);
    },
  };
}

function searchWords(
  ladder: Ladder,
  budget: Budget,
  graphOf = wordGraph,
): { wave: Wave; chain: number[] } {
  const names = namesOf(ladder);
  const wave = new Wave(graphOf(names, budget), budget).spread([BEGIN]);
  return { wave, chain: wave.pathTo(names.indexOf(ladder.target)) };
}

/** The words of a shortest chain, both ends included, or 0. */
function wordsInChain(ladder: Ladder, budget: Budget): number {
  return searchWords(ladder, budget).chain.length;
}

function stepsInChain(ladder: Ladder, budget: Budget, graphOf = wordGraph): number {
  return Math.max(0, searchWords(ladder, budget, graphOf).chain.length - 1);
}

function diagrams(ladder: Ladder, budget: Budget): Diagram[] {
  const { wave, chain } = searchWords(ladder, budget);
  const names = namesOf(ladder);
  const goals = names.includes(ladder.target) ? [names.indexOf(ladder.target)] : [];
  return [graphDiagram(wave, { names, goals, path: chain })];
}

function targetNeedNotBeListed(solve: Solver<Ladder>): WrongSolver<Ladder> {
  return misreads('unlistedTargetReached', solve, (ladder) => ({
    ...ladder,
    words: [...new Set([...ladder.words, ladder.target])],
  }));
}

/** Takes two words for neighbours if just one letter of the first is missing from the second. */
function graphOfLetterSets(names: readonly string[], budget: Budget): StateGraph {
  return {
    size: names.length,
    expand(node, frontier): void {
      budget.tick(TICKS_PER_LETTER * names.length);
      const letters = [...new Set(names[node])];
      for (let next = BEGIN; next < names.length; next++)
        if (letters.filter((letter) => !names[next].includes(letter)).length === 1)
          frontier.reach(next);
    },
  };
}

/** Sees that the target is listed, and then gives the steps that the search took before it ran dry. */
function stepsEvenIfCutOff(ladder: Ladder, budget: Budget): number {
  const { wave, chain } = searchWords(ladder, budget);
  if (!ladder.words.includes(ladder.target)) return 0;
  return chain.length > 0 ? chain.length - 1 : wave.farthest;
}

/**
 * Programmers accepts a recursion that tries every chain, and states no time limit. So its own lists
 * must have few chains, and a program is not tested on one that has many.
 */
function defeatsBacktracking(ladder: Ladder): boolean {
  const graph = wordGraph(namesOf(ladder), unlimited());
  return hasManyWays({ graph, starts: [BEGIN] }, MOST_CHAINS, unlimited());
}

export const wordConversion = entry(
  {
    ...programmers(43163, '단어 변환'),
    topic: 'graphs',
    example: '"cat", "pen", ["pat","cot","pet","pen","can"]',
  },
  (): Definition<Ladder> => ({
    solve: stepsInChain,
    impossible: '0',
    asksForWay: true,
    diagrams,
    inputs: ladderInputs({
      call: {
        name: 'solution',
        parameters: { begin: 'string', target: 'string', words: 'String[]' },
      },
      wordCount: [3, 50],
      wordLength: [3, 10],
      isDoubtful: defeatsBacktracking,
    }),
    mistakes: [
      targetNeedNotBeListed(stepsInChain),
      solvesAs('listedTargetAssumed', stepsEvenIfCutOff),
      solvesAs('listedBeginCostsStep', (ladder, budget) =>
        ladder.words.includes(ladder.begin)
          ? wordsInChain(ladder, budget)
          : stepsInChain(ladder, budget),
      ),
      solvesAs('lettersAsSets', (ladder, budget) =>
        stepsInChain(ladder, budget, graphOfLetterSets),
      ),
    ],
  }),
);

export const wordLadder = entry(
  {
    ...leetcode(127, 'Word Ladder'),
    topic: 'graphs',
    example:
      'beginWord = "cold", endWord = "warm", wordList = ["cord","card","bold","ward","warm"]',
  },
  (): Definition<Ladder> => ({
    solve: wordsInChain,
    impossible: '0',
    asksForWay: true,
    diagrams,
    inputs: ladderInputs({
      call: {
        name: 'ladderLength',
        parameters: { beginWord: 'string', endWord: 'string', wordList: 'List<String>' },
      },
      wordCount: [1, 5000],
      wordLength: [1, 10],
    }),
    mistakes: [
      offBy('stepsForWords', -1, '0'),
      targetNeedNotBeListed(wordsInChain),
      breaksDown('manyWords', ({ words }) => words.length > SAFE_WORDS),
    ],
  }),
);
