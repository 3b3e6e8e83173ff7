// Finds a small input that exposes each mistake of the grid and graph problems, and stores them, so
// that judging a program need not search. Usage: npm run tricky:waves [-- ID...]
import { readFileSync, writeFileSync } from 'node:fs';

import { Budget } from '../src/base/index.js';
import { catalogueRef, WAVE_ENTRIES, waveProblemOf } from '../src/problems/index.js';

const FILE = 'src/problems/wave/aimed-inputs.json';
const RANDOM_INPUTS = 6000;
const budget = new Budget({ timeMs: Infinity, memoryBytes: Infinity });

function* candidates(problem) {
  const maker = problem.inputs(1, budget);
  yield* maker.small();
  for (let count = 0; count < RANDOM_INPUTS; count++) {
    const input = maker.random(count < RANDOM_INPUTS / 3 ? 'small' : 'any');
    if (input !== undefined) yield input;
  }
  for (const { cases } of maker.tricky()) yield* cases;
}

function smallest(problem, first, isWanted) {
  for (const input of problem.smallerThan(first, budget)) {
    const [solved] = problem.solve([input], budget);
    if (isWanted(solved)) return smallest(problem, solved, isWanted);
  }
  return first;
}

/** What to look for, by its label. Running out of time or stack takes a large input, and is left out. */
function wishes(entry, problem, example) {
  const { impossible } = entry.define();
  const mistakes = problem
    .mistakes(example)
    .filter(({ overflowGives }) => !overflowGives)
    .filter(({ kind }) => kind !== 'notReset' || !problem.hasSeveralCases);
  return [
    ...(impossible
      ? [{ label: 'unreachable', test: ({ expected }) => expected === impossible }]
      : []),
    {
      label: 'nothingToDo',
      test: ({ expected }) => /^0(\n0)?$/.test(expected) && expected !== impossible,
      optional: true,
    },
    ...mistakes.map((mistake) => ({
      label: mistake.kind,
      test: (solved) => mistake.run(solved, budget) !== solved.score,
    })),
  ];
}

function aim(entry) {
  const problem = waveProblemOf(catalogueRef(entry.id));
  const [example] = problem.solve(problem.read(entry.example), budget);
  const found = new Map();
  for (const { label, test, optional } of wishes(entry, problem, example)) {
    // Several solvers may share a label, and one input often exposes them all.
    if ([...found.values()].some(({ solved, labels }) => labels.has(label) && test(solved)))
      continue;
    let solved;
    for (const input of optional ? problem.inputs(1, budget).small() : candidates(problem)) {
      const [candidate] = problem.solve([input], budget);
      if (!test(candidate)) continue;
      solved = smallest(problem, candidate, test);
      break;
    }
    if (!solved && !optional) console.error(`${entry.id}: no input exposes ${label}`);
    if (!solved) continue;
    const text = problem.lineFor(solved).slice(entry.id.length + 1);
    if (!found.has(text)) found.set(text, { solved, labels: new Set() });
    found.get(text).labels.add(label);
  }
  return Object.fromEntries([...found].map(([text, { labels }]) => [text, [...labels]]));
}

const ids = process.argv.slice(2);
const known = JSON.parse(readFileSync(FILE, 'utf8'));
for (const entry of WAVE_ENTRIES)
  if (ids.length === 0 || ids.includes(entry.id)) known[entry.id] = aim(entry);
const sections = WAVE_ENTRIES.filter(({ id }) => known[id]).map(({ id }) => {
  const lines = Object.entries(known[id]).map(
    ([text, labels]) => `    ${JSON.stringify(text)}: ${JSON.stringify(labels)}`,
  );
  return `  "${id}": {\n${lines.join(',\n')}\n  }`;
});
writeFileSync(FILE, `{\n${sections.join(',\n')}\n}\n`);
