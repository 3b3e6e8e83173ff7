import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    setupFiles: ['test/support/seed.ts'],
    // Only a guard against hanging: no test measures speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
