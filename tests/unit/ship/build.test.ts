import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { build, type Plugin, type Rolldown } from 'vite';
import { expect, test } from 'vitest';
import { notices } from '../../../scripts/build/notices';
import { noticesOf } from '../../../scripts/build/notices-text';
import { singleFile } from '../../../scripts/build/single';
import { singlePage } from '../../../scripts/build/single-page';
import { scratchFolder } from './scratch';

const library = (name: string) => ({
  [`node_modules/${name}/package.json`]: JSON.stringify({ name, version: '1.0.0', license: 'MIT' }),
  [`node_modules/${name}/index.js`]: `export const call = () => console.log('${name}');`,
  [`node_modules/${name}/LICENSE`]: `The terms of ${name}`,
});

async function buildApp(...plugins: Plugin[]) {
  const root = scratchFolder({
    ...library('@bat/lazy'),
    ...library('in-worker'),
    ...library('unused'),
    'index.html': '<script type="module" src="/main.js"></script>',
    'worker.js': "import { call } from 'in-worker'; call();",
    'main.js': `import { call } from 'unused';
      import('@bat/lazy').then((lazy) => lazy.call(SHIPPED_NOTICES));
      new Worker(new URL('./worker.js', import.meta.url));`,
  });
  const options = { root, plugins, build: { write: false } };
  const built = await build({ ...options, configFile: false, logLevel: 'silent' });
  return (built as Rolldown.RolldownOutput).output;
}

test('the notices name lazy and worker code, and not code that was shaken out', async () => {
  const output = await buildApp(notices({ file: 'notices.txt' }));
  const { source } = output.find(({ fileName }) => fileName === 'notices.txt') as never;
  const { code } = output.find((file) => file.type === 'chunk' && file.isEntry) as never;
  for (const text of [source, code] as string[]) {
    expect(text.match(/(?<=The terms of )[@\w/-]+/g)).toEqual(['@bat/lazy', 'in-worker']);
  }
});

test('a package with no licence text stops the build', () => {
  const folder = scratchFolder({ 'ghost/package.json': '{"name":"ghost","license":"MIT"}' });
  expect(() => noticesOf([join(folder, 'ghost')])).toThrow('ghost would ship in the app');
});

test('the single-file build stops rather than leave a file behind', async () => {
  const extra: Plugin = {
    name: 'extra',
    buildEnd() {
      this.emitFile({ type: 'asset', fileName: 'moon.png', source: '' });
    },
  };
  const building = buildApp(extra, singleFile('one.html'));
  await expect(building).rejects.toThrow(/do not fit in one file: .*moon\.png/);
});

test('code that looks like HTML keeps its meaning inside the single page', () => {
  const text = "<!-- <script></SCRIPT></head> $& $'";
  const script = JSON.stringify(text);
  const page = singlePage('<head></head>', { script, style: '', icon: '' });
  const [, held] = /<script type="module">(.*?)<\/script>/i.exec(page);
  expect(held).not.toContain('<!--');
  expect(runInNewContext(held)).toBe(text);
});
