/** `.ci/run` sets SWEEP, which makes the long tests go much further than `npm test` has time for. */
export const SWEEP = Boolean(process.env.SWEEP);

export const runs = (usual) => ({ numRuns: SWEEP ? 4 * usual : usual });

/** For the slowest property tests: a count that is whole in the sweep, and a twelfth in `npm test`. */
export const scaled = (count) => (SWEEP ? count : Math.floor(count / 12));
