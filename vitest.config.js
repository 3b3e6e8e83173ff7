import { availableParallelism } from 'node:os';
import process from 'node:process';

import { defineConfig } from 'vitest/config';

// This only ends a test that hangs. It is several times what the longest needs on two slow cores.
const HUNG_MS = (process.env.SWEEP ? 8 : 4) * 60_000;

const JUDGING_BOTS = [
  'test/features/submissions/submit.test.ts',
  'test/features/homework/{four-weeks,term}.test.ts',
];

export default defineConfig({
  test: {
    // Many tests wait for a process that they started, so one more worker than cores keeps them busy.
    maxWorkers: availableParallelism() + 1,
    // Loading the source afresh for each file would take longer than most files' tests.
    isolate: false,
    restoreMocks: true,
    testTimeout: HUNG_MS,
    hookTimeout: HUNG_MS,
    expect: { poll: { timeout: HUNG_MS / 2 } },
    projects: [
      {
        extends: true,
        test: {
          name: 'main',
          include: ['test/**/*.test.ts'],
          exclude: ['test/packaging/**', ...JUDGING_BOTS],
          setupFiles: ['test/support/seed.ts'],
        },
      },
      // A bot judges at a low priority, so other tests would starve its long runs. These go after them.
      {
        extends: true,
        test: {
          name: 'judging',
          include: JUDGING_BOTS,
          setupFiles: ['test/support/seed.ts'],
          sequence: { groupOrder: process.env.SWEEP ? 1 : 0 },
        },
      },
      // Apart, because it installs packages and so needs the npm registry.
      { extends: true, test: { name: 'packaging', include: ['test/packaging/*.test.ts'] } },
    ],
  },
});
