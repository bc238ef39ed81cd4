import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

/** Fonts, sounds and PNGs are compressed already. */
const TEXT = /\.(?:html|js|wasm|css|svg|txt|webmanifest)$/;
/** A smaller file fits in one packet as it is. */
const SMALLEST = 1024;
/** Above this, Brotli's best quality would add seconds to every build. */
const LARGE = 200_000;

async function compressFile(path: string): Promise<void> {
  const bytes = await readFile(path);
  if (bytes.length < SMALLEST) return;
  const params = { [constants.BROTLI_PARAM_QUALITY]: bytes.length > LARGE ? 9 : 11 };
  await writeFile(`${path}.gz`, await promisify(gzip)(bytes, { level: 9 }));
  await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes, { params }));
}

/** Writes a `.gz` and a `.br` beside each text file, for a server to send in its place. */
export async function compressFolder(folder: string): Promise<void> {
  const names = (await readdir(folder, { recursive: true })).filter((name) => TEXT.test(name));
  await Promise.all(names.map((name) => compressFile(join(folder, name))));
}

export function compress(): Plugin {
  let folder = '';
  return {
    name: 'compress',
    apply: 'build',
    enforce: 'post',
    configResolved: ({ root, build }) => void (folder = resolve(root, build.outDir)),
    // Last of all, since the service worker is written as the bundle closes.
    closeBundle: {
      order: 'post',
      sequential: true,
      handler: (error) => (error ? undefined : compressFolder(folder)),
    },
  };
}
