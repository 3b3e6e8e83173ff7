/** `npm run tricky`: searches for the catalogue's tricky inputs. With ids, only for those. */
import { readFileSync, writeFileSync } from 'node:fs';
import { Budget } from '../src/base/budget.js';
import { findTricky, THOROUGH } from '../src/judge/cases/find-tricky.js';
import { PUZZLES } from '../src/puzzles/catalogue.js';

const FILE = new URL('../src/judge/cases/tricky-inputs.json', import.meta.url);
const known = JSON.parse(readFileSync(FILE, 'utf8'));
const ids = process.argv.slice(2);
const entries = PUZZLES.map((puzzle) => {
  if (ids.length === 0 || ids.includes(puzzle.id) || !known[puzzle.id]) {
    known[puzzle.id] = findTricky(
      puzzle,
      THOROUGH,
      new Budget({ timeMs: Infinity, memoryBytes: 2 ** 29 }),
    );
    console.log(`${puzzle.id}: ${known[puzzle.id].length} inputs`);
  }
  const lines = known[puzzle.id].map((tricky) => `    ${JSON.stringify(tricky)}`);
  return `  "${puzzle.id}": [\n${lines.join(',\n')}\n  ]`;
});
writeFileSync(FILE, `{\n${entries.join(',\n')}\n}\n`);
