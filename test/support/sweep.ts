/** `.ci/run` sets SWEEP, which makes the long tests go much further than `npm test` has time for. */
export const SWEEP = Boolean(process.env.SWEEP);

export const runs = (usual) => ({ numRuns: SWEEP ? 4 * usual : usual });
