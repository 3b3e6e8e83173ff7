import { solve } from '../engine/index.js';
import { readSolveLine } from '../rules/index.js';
import type { Work } from './work.js';

/** Shows that a worker can still solve a puzzle. */
export const probeWork: Work = {
  name: 'probe',
  alwaysQuick: true,
  run(_, { budget }) {
    const { kind } = solve(readSolveLine('1 10 using *2, /3 in 0..99'), budget);
    if (kind !== 'found') throw new Error(`The probe's search ended as ${kind}`);
    return { status: 'ok', parts: [] };
  },
};
