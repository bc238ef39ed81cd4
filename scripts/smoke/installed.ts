import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

export interface Installed {
  readonly url: string;
  /** Where npm put the package. */
  readonly folder: string;
  /** Ends the command, and removes what was installed. */
  stop(): Promise<void>;
}

// Under `npm run` these describe the checkout, which an installed package must not know of.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|config_local)/.test(name)),
);

export async function npm(cwd: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)('npm', args, { cwd, env })).stdout;
}

/** Installs a tarball or a git URL in an empty folder, and runs `npx spooky-math` there. */
export async function installAndServe(source: string): Promise<Installed> {
  const cwd = mkdtempSync(join(tmpdir(), 'spooky-math-'));
  await npm(cwd, 'install', '--prefix=.', '--prefer-offline', '--no-audit', '--no-fund', source);

  // A process group of its own, so that npx and the server end together.
  const command = ['--no', '--', 'spooky-math', '--port', '0'];
  const npx = spawn('npx', command, { cwd, env, detached: true });
  npx.stderr.pipe(process.stderr);
  const closed = once(npx, 'close');
  const end = (): void => {
    if (npx.pid && npx.exitCode === null && !npx.signalCode) process.kill(-npx.pid);
  };
  process.on('exit', end);
  const [printed] = await Promise.race([once(npx.stdout, 'data'), closed]);
  const [url] = /http:\S+/.exec(String(printed)) ?? [];
  if (!url) throw new Error('npx spooky-math printed no address.');

  return {
    url,
    folder: join(cwd, 'node_modules/spooky-math'),
    async stop() {
      process.off('exit', end);
      end();
      await closed;
      rmSync(cwd, { recursive: true, force: true });
    },
  };
}
