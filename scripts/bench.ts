// Runs every `bench/*.bench.ts`, or those named: `npm run bench -- size drop`.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';

const SUFFIX = '.bench.ts';
const known = readdirSync('bench')
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(1);
}

console.log(`${cpus().length} × ${cpus()[0]?.model ?? 'unknown CPU'}, Node ${process.version}`);
for (const name of asked.length > 0 ? asked : known) {
  console.log(`\n## ${name}`);
  // A process each, so that one benchmark's garbage is not another's pause.
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', `bench/${name}${SUFFIX}`], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
