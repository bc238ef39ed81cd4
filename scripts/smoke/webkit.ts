import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { findProgram } from '../browser.js';
import { until, type Browser } from './browser.ts';

/** WebDriver's code for the Enter key. */
const ENTER = '\uE006';
/** All that the driver says when the page's process dies under it. */
const CRASHED = 'Could not parse script result';

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function ask<T>(method: string, url: string, body?: object): Promise<T> {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (value?.message === CRASHED)
    throw new Error(`${CRASHED}: the page's process may have crashed.`);
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** Starts the driver on a screen of its own. Gives its address, and the way to end both. */
async function startDriver(): Promise<{ url: string; stop(): void }> {
  if (!findProgram('WebKitWebDriver') || !findProgram('xvfb-run')) {
    throw new Error('WebKit needs Linux, with the packages webkit2gtk-driver, xvfb and xauth.');
  }
  const port = await freePort();
  const args = ['-a', '-s', '-screen 0 1600x1200x24', 'WebKitWebDriver', `--port=${port}`];
  // Xvfb has no GPU, and WebKitGTK's GPU canvas crashes on the one that Mesa emulates.
  const env = { WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1', ...process.env };
  // A process group of its own, because xvfb-run passes no signal on to what it starts.
  const { pid } = spawn('xvfb-run', args, { detached: true, stdio: 'ignore', env });
  const stop = (): void => {
    process.off('exit', stop);
    if (pid) process.kill(-pid);
  };
  process.on('exit', stop);
  const url = `http://127.0.0.1:${port}`;
  await until('WebKitWebDriver', () => ask('GET', `${url}/status`).catch(() => undefined));
  return { url, stop };
}

/** WebKitGTK, the engine of Safari, through plain WebDriver. */
export async function startWebKit(): Promise<Browser> {
  const driver = await startDriver();
  const { sessionId, capabilities } = await ask<{
    sessionId: string;
    capabilities: { browserVersion: string };
  }>('POST', `${driver.url}/session`, { capabilities: {} });
  const session = `${driver.url}/session/${sessionId}`;
  const post = <T = void>(path: string, body = {}): Promise<T> =>
    ask<T>('POST', `${session}/${path}`, body);
  const read = <T>(expression: string): Promise<T> =>
    post<T>('execute/sync', { script: `return (${expression});`, args: [] });

  return {
    version: `WebKitGTK/${capabilities.browserVersion}`,
    open: (url) => post('url', { url }),
    reload: () => post('refresh'),
    read,
    type(text) {
      const actions = [...text.replaceAll('\n', ENTER)].flatMap((value) => [
        { type: 'keyDown', value },
        { type: 'keyUp', value },
      ]);
      return post('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    async click(selector) {
      const element = await post<object>('element', { using: 'css selector', value: selector });
      await post(`element/${Object.values(element)[0]}/click`);
    },
    async resize(width, height) {
      const toolbar = await read<number>('outerHeight - innerHeight');
      await post('window/rect', { width, height: height + toolbar });
    },
    screenshot: async () =>
      Buffer.from(await ask<string>('GET', `${session}/screenshot`), 'base64'),
    close: () => ask<undefined>('DELETE', session).finally(driver.stop),
  };
}
