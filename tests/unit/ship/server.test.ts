import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { createAppServer } from '../../../bin/server.js';
import { compressFolder } from '../../../scripts/build/compress';
import { scratchFolder } from './scratch';

const SCRIPT = '/assets/tug-B_x4-9Qz.js';
const CODE = 'pull(rope);\n'.repeat(500);

async function serve() {
  const root = scratchFolder({
    'outside.txt': 'private',
    'dist-private/outside.txt': 'private',
    'dist/.hidden': 'private',
    'dist/index.html': 'the page',
    'dist/sw.js': CODE,
    'dist/manifest.webmanifest': '{}',
    'dist/art/game-practice.svg': 'picture',
    [`dist${SCRIPT}`]: CODE,
  });
  const folder = join(root, 'dist');
  await compressFolder(folder);
  const server = createAppServer(folder).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  const place = { host: '127.0.0.1', port: (server.address() as AddressInfo).port };

  // Not `fetch`, which would tidy the path and undo the compression.
  async function ask(path: string, headers = {}) {
    const [response] = (await once(get({ ...place, path, headers }), 'response')) as [
      IncomingMessage,
    ];
    return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
  }
  function send(bytes: string) {
    const socket = connect(place);
    socket.write(bytes);
    return text(socket);
  }
  return { root, folder, ask, send };
}

test.each([
  ['gzip, deflate, br', 'br', brotliDecompressSync],
  ['gzip', 'gzip', gunzipSync],
  ['br;q=0, gzip;q=0.5', 'gzip', gunzipSync],
  ['identity', undefined, (bytes: Buffer) => bytes],
])('a browser that accepts %s is sent %s', async (accepted, encoding, decode) => {
  const { ask } = await serve();
  const { headers, body } = await ask(SCRIPT, { 'accept-encoding': accepted });
  expect(headers['content-encoding']).toBe(encoding);
  expect(headers).toMatchObject({ 'content-type': 'text/javascript', vary: 'Accept-Encoding' });
  expect(decode(body).toString()).toBe(CODE);
});

test('only a file with a hash in its name may be kept without asking', async () => {
  const { ask } = await serve();
  const caching = async (path: string) => (await ask(path)).headers['cache-control'];
  expect(await caching(SCRIPT)).toBe('public, max-age=31536000, immutable');
  const changing = [
    '/',
    '/index.html',
    '/sw.js',
    '/manifest.webmanifest',
    '/art/game-practice.svg',
  ];
  for (const path of [...changing, `/sw.js?${SCRIPT}`]) {
    expect(await caching(path), path).toBe('no-cache');
  }
  expect(await ask('/assets/old-12345678.js')).toMatchObject({
    status: 404,
    headers: { 'cache-control': 'no-store', 'content-type': 'text/plain' },
  });
});

test('an unchanged page is not sent again, and a new build is served without a restart', async () => {
  const { ask, folder } = await serve();
  const known = { 'if-none-match': (await ask('/')).headers.etag };
  expect(await ask('/', known)).toMatchObject({
    status: 304,
    headers: { 'cache-control': 'no-cache' },
  });
  rmSync(join(folder, SCRIPT));
  writeFileSync(join(folder, 'index.html'), 'a longer, newer page');
  expect((await ask(SCRIPT)).status).toBe(404);
  expect((await ask('/', known)).body.toString()).toBe('a longer, newer page');
});

test('no path leads outside the app', async () => {
  const { ask, root } = await serve();
  const paths = [
    '/../outside.txt',
    '/assets/../../outside.txt',
    '/%2e%2e/outside.txt',
    '/..%2foutside.txt',
    '/..\\outside.txt',
    '/../dist-private/outside.txt',
    '/../dist/index.html',
    `/${root}/outside.txt`,
    '/.hidden',
    '/assets/',
  ];
  for (const path of paths) expect((await ask(path)).status, path).toBe(404);
});

test.each([
  ['a broken escape', 'GET /%E0%A4%A HTTP/1.0', 404],
  ['a null byte', 'GET /index.html%00 HTTP/1.0', 404],
  ['no path', 'GET * HTTP/1.0', 404],
  ['a name too long for the disk', `GET /${'a'.repeat(5000)} HTTP/1.0`, 404],
  ['a backward range', 'GET / HTTP/1.0\r\nRange: bytes=5-2', 200],
  ['an upload', 'PUT /index.html HTTP/1.0', 405],
  ['something that is not HTTP', 'boo!', 400],
])('the server answers %s and carries on', async (_, request, status) => {
  const { ask, send } = await serve();
  expect(await send(`${request}\r\n\r\n`)).toMatch(new RegExp(`^HTTP/1.1 ${status} `));
  expect((await ask('/')).body.toString()).toBe('the page');
});
