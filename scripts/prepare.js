// npm runs this before it packs the app and when it installs from git, so a package always holds
// a fresh build. Plain JavaScript, because a fresh clone has no packages yet.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// Flags such as --global and --dry-run reach us as variables, and must not steer our own install.
const OUTER_FLAGS = /^npm_config_(global|location|prefix|dry_run|json)$/i;
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !OUTER_FLAGS.test(name)),
);

// Standard output is left to npm, for scripts that read the package's name from it.
const run = (command) => execSync(command, { env, stdio: ['ignore', 2, 2] });

if (!existsSync('node_modules/vite')) run('node scripts/install.js');
run('npm run build');
