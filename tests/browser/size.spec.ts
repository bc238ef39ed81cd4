import { expect, test } from '@playwright/test';
import { buildSizes } from '../support/sizes';

test('the build keeps to its size budgets', () => {
  for (const { name, count, gzipped, limit } of buildSizes()) {
    expect(count, name).toBeGreaterThan(0);
    expect(gzipped, name).toBeLessThanOrEqual(limit);
  }
});
