import { Budget } from '../../src/base/budget.js';

/** The default memory, and time that no machine is too slow for. */
export const AMPLE = { timeMs: 100_000, memoryBytes: 256 * 2 ** 20 };

export const ample = (limits = {}) => new Budget({ ...AMPLE, ...limits });
