import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The time-out only catches a hang: speed is the benchmark's business.
  test: {
    reporters: 'dot',
    environment: 'node',
    include: ['tests/unit/**/*.test.ts'],
    testTimeout: 120_000,
  },
});
