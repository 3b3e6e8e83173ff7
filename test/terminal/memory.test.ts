import { expect, test } from 'vitest';
import { fromRoot, numhop } from '../support/process.js';
import { SWEEP } from '../support/sweep.js';

async function peakOf(args, megabytes) {
  const env = {
    SOLVE_MEMORY_MB: `${megabytes}`,
    SOLVE_TIMEOUT_MS: '120000',
    NODE_OPTIONS: `--require "${fromRoot('test/support/peak-memory.cjs')}"`,
  };
  return Number((await numhop(args, { env })).stderr);
}

test.runIf(SWEEP && process.platform === 'linux').each([
  ['solve', '(1,1,1,1) (10^50,3,5,7) using (x*k+y,z,w,x) for k in 1..99999'],
  ['map', '0 using x+1 in 0..900000'],
  ['solve', '5 11^80 using -1, +1, *2, *3, *5, *7'],
  ['solve', '0 3000000 using +1 if even, +1 if odd'],
])('%s %s grows the process by at most half as much again as its budget', async (...args) => {
  const idle = await peakOf(['calc', '10'], 64);
  for (const megabytes of [64, 256])
    expect((await peakOf(args, megabytes)) - idle).toBeLessThan(1.5 * megabytes);
});
