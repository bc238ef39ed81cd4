import { buildSizes } from '../tests/support/sizes';
import { report } from './report';

const kB = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;

for (const { name, count, gzipped, raw, limit } of buildSizes()) {
  report(`${name} (${count} files)`, `${kB(gzipped)} gzipped, ${kB(raw)} raw`, {
    text: `at most ${kB(limit)}`,
    met: gzipped <= limit,
  });
}
