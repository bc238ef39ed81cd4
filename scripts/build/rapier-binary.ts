import type { Plugin } from 'vite';

const EMBEDDED = /yield (\w+)\(\w+\.toByteArray\("(AGFzbQ[^"]+)"\)\.buffer\)/;

/**
 * Rapier's compat package holds its WebAssembly as base64 text, which gzips 190 kB larger than
 * the bytes do and stays in memory. This ships the same bytes as a file of their own.
 */
export function rapierBinary(): Plugin {
  return {
    name: 'rapier-binary',
    apply: 'build',
    transform: {
      filter: { id: /rapier2d-compat\/rapier\.mjs$/ },
      handler(code) {
        const [, start, base64] = EMBEDDED.exec(code) ?? [];
        if (!base64)
          throw new Error('Rapier no longer embeds its WebAssembly in the expected way.');
        const source = Buffer.from(base64, 'base64');
        const file = this.emitFile({ type: 'asset', name: 'rapier.wasm', source });
        // Not streamed, since some hosts give .wasm files the wrong type. A failed fetch is a TypeError.
        const bytes = `fetch(import.meta.ROLLUP_FILE_URL_${file}).then((response) => {
          if (response.ok) return response.arrayBuffer();
          throw new TypeError('The WebAssembly could not be fetched.');
        })`;
        return { code: code.replace(EMBEDDED, () => `yield ${start}(yield ${bytes})`), map: null };
      },
    },
  };
}
