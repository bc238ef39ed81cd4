import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, symlinkSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { directions, listen, whyNotListening } from '../../../bin/listen.js';
import { scratchFolder } from './scratch';

/** The command in a package of its own, so that these tests need no build. */
function command(files: Record<string, string> = { 'dist/index.html': 'the page' }) {
  const folder = scratchFolder({ ...files, 'package.json': '{"type":"module","version":"1.2.3"}' });
  cpSync('bin', join(folder, 'bin'), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  return join(folder, 'bin/spooky-math.js');
}

const run = (args: string[], file = command()) =>
  spawnSync(process.execPath, [file, ...args], { encoding: 'utf8', timeout: 60_000 });

async function takenPort() {
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return (server.address() as AddressInfo).port;
}

test('with no options it serves on loopback, at the address that it prints', async () => {
  const child = spawn(process.execPath, [command()]);
  onTestFinished(() => void child.kill());
  const [printed] = await once(child.stdout, 'data');
  const [, url] = /^Spooky Math is at (http:\/\/127\.0\.0\.1:\d+\/)\n/.exec(String(printed));
  expect(await (await fetch(url)).text()).toBe('the page');
  expect(String(printed)).not.toContain('https');
});

test('it prints its help and its version', () => {
  const usage = expect.stringContaining('spooky-math [--port N] [--host H]');
  expect(run(['--help'])).toMatchObject({ status: 0, stdout: usage });
  expect(run(['--version'])).toMatchObject({ status: 0, stdout: '1.2.3\n' });
});

test.each([
  ['--prot 80', 'There is no option --prot.'],
  ['8080', '"8080" is not an option.'],
  ['--port', '--port needs a value.'],
  ['--host --port 80', '--host needs a value.'],
  ['--host=', '--host needs a value.'],
  ['--help=me', '--help takes no value.'],
  ...['boo', '-1', '80.5', '65536'].map((port) => [
    `--port ${port}`,
    `--port must be a whole number from 0 to 65535, not "${port}".`,
  ]),
])('%s is refused', (args, message) => {
  const stderr = `spooky-math: ${message} See spooky-math --help.\n`;
  expect(run(args.split(' '))).toMatchObject({ status: 2, stdout: '', stderr });
});

test('a port that was asked for and is in use is named', async () => {
  const port = await takenPort();
  const stderr = expect.stringContaining(`Port ${port} is in use.`);
  expect(run(['--port', String(port)])).toMatchObject({ status: 1, stderr });
});

test('a port that was not asked for gives way to the next free one', async () => {
  const port = await takenPort();
  const server = createServer();
  onTestFinished(() => void server.close());
  await listen(server, { host: '127.0.0.1', port, mayMove: true });
  expect((server.address() as AddressInfo).port).toBeGreaterThan(port);
});

test('a package with no build in it says so', () => {
  const stderr = expect.stringContaining('The app has not been built.');
  expect(run([], command({}))).toMatchObject({ status: 1, stderr });
});

test('a host that is not this computer is named', () => {
  const error = { code: 'EADDRNOTAVAIL', syscall: 'listen', message: '' };
  expect(whyNotListening(error, { host: 'library', port: 80 })).toContain('"library" is not');
});

test('on a network it gives the address for other devices, and says that they cannot install', () => {
  const interfaces = {
    lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
    wifi: [{ address: '192.0.2.7', family: 'IPv4', internal: false }],
  };
  const [here, there, ...rest] = directions({ address: '0.0.0.0', port: 80 }, interfaces as never);
  expect(here).toBe('Spooky Math is at http://127.0.0.1:80/');
  expect(there).toBe('On this network it is at http://192.0.2.7:80/');
  expect(rest.join(' ')).toContain('plain http, but cannot install');
  expect(directions({ address: '::1', port: 80 })).toEqual(['Spooky Math is at http://[::1]:80/']);
});
