import { t, type Text } from '../../../view/index.js';

export const words = {
  labels: {
    play: 'Play',
    hint: 'Hint',
    submit: 'Submit',
    nextHint: 'Next hint',
    lessons: 'Choose a lesson',
    next: 'Next lesson',
    problem: 'Read the problem',
    whole: 'Show the whole search',
  },
  hint: (number: number, count: number): Text => t`Hint ${number} of ${count}:`,
  ladder: {
    heading: (topic: string): Text => t`${topic}, from easy to hard`,
    key: t`✅ program accepted, 🔷 challenge solved`,
    chooseProblem: 'Read a problem',
    chooseTopic: 'Another topic',
  },
  lesson: (number: number, count: number, title: string): Text =>
    t`Lesson ${number} of ${count}: ${title}`,
  stepping: (ends: Text): Text => t`Step by step: ${ends}`,
  right: (label: Text): Text => t`✅ Right: ${label}`,
  wrong: (why: Text): Text => t`❌ Not quite. ${why}`,
  finished: (problem: string): Text => t`That is the lesson. Now try it on ${problem}.`,
  arrived: (goal: Text, distance: bigint): Text =>
    t`The goal, ${goal}, is next to leave the queue. Its distance is ${distance}, and the search stops.`,
  exhausted: t`The queue is empty, so everything that can be reached has been seen.`,
  courseEnd: t`You have reached the end of the course. Take a lesson again, or climb the ladder in «/problem».`,
  replaced: t`That search is no longer kept. Start it again, as in «/learn 1697 5 17».`,
  quiz: {
    queue: (values: Text, costs: boolean): Text =>
      t`Queue, oldest first${costs ? ' (value:cost)' : ''}: ${values}`,
    seen: (values: Text): Text => t`Seen: ${values}`,
    level: (number: bigint, values: Text): Text => t`Level ${number}: ${values}`,
    distances: (values: Text): Text => t`So far (value:distance): ${values}`,
    parents: (values: Text): Text => t`So far (value←parent): ${values}`,
    ways: (level: bigint, values: Text): Text => t`Level ${level} (value:ways): ${values}`,
    nothing: 'Nothing',
    whichLeaves: t`Which value leaves the queue next?`,
    whichAdded: (value: Text): Text => t`${value} leaves the queue. Which values get added?`,
    whichLevel: (level: bigint): Text => t`Which values make up level ${level}?`,
    whichDistance: (from: Text, to: Text): Text =>
      t`${from} leaves the queue, and leads to ${to}. What is the distance of ${to} now?`,
    whichPath: (goal: Text): Text => t`Which path to ${goal} do the parents give?`,
    howManyWays: (value: Text): Text =>
      t`How many shortest ways lead to ${value}, on the next level?`,
    whichBefore: (value: Text): Text => t`Which values can have come just before ${value}?`,
    later: (value: Text): Text => t`${value} is waiting behind an older value.`,
    dearer: (value: Text): Text =>
      t`A cheaper value than ${value} is waiting, and the cheapest goes first.`,
    left: (value: Text): Text => t`${value} has already left the queue.`,
    notYet: (value: Text): Text => t`${value} is not in the queue yet.`,
    barred: (value: Text): Text => t`The rules do not allow ${value}.`,
    marked: (value: Text): Text => t`${value} has been seen, and this way to it is no better.`,
    missed: (move: Text): Text => t`One is missing: ${move} gives a new value.`,
    cheaper: (move: Text): Text =>
      t`One is missing: ${move} is a cheaper way to a value that is still waiting.`,
    earlierLevel: (value: Text): Text =>
      t`${value} is on an earlier level, and a value has only one.`,
    onePlus: (from: Text, distance: bigint): Text =>
      t`${from} has distance ${distance}, and a new value is one move further.`,
    keeps: (value: Text): Text =>
      t`${value} was seen before, so it keeps the distance that it has.`,
    reversed: t`The parents lead from the goal to the start. That list still has to be reversed.`,
    otherParent: (value: Text, parent: Text): Text => t`The parent of ${value} is ${parent}.`,
    addWays: (ways: Text): Text => t`Add up the ways of each move into it: ${ways}`,
    leadsElsewhere: (from: Text, to: Text): Text => t`${from} leads only to ${to}.`,
  },
};
