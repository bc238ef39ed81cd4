import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { singlePage } from './single-page.ts';

const NEW_WORKER = /new Worker\(\s*new URL\('([^']+)', import\.meta\.url\)[^)]*\)/g;

/** A page on `file://` may not start a worker from a file, but may from a blob. */
export function inlineWorkers(): Plugin {
  return {
    name: 'inline-workers',
    enforce: 'pre',
    transform: {
      filter: { id: { exclude: /node_modules/ }, code: 'new Worker(' },
      handler(code) {
        let imports = '';
        const rest = code.replace(NEW_WORKER, (_, path: string, at: number) => {
          imports += `import InlineWorker${at} from '${path}?worker&inline';`;
          return `new InlineWorker${at}()`;
        });
        return imports + rest;
      },
    },
  };
}

/** Folds the page, its script and its style into one file, and fails if anything is left over. */
export function singleFile(fileName: string): Plugin {
  return {
    name: 'single-file',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const take = (ending: string): string => {
          const file = Object.values(bundle).find((one) => one.fileName.endsWith(ending));
          if (!file) return this.error(`The build has no ${ending} file.`);
          Reflect.deleteProperty(bundle, file.fileName);
          return file.type === 'chunk' ? file.code : Buffer.from(file.source).toString();
        };
        const names = Object.keys(bundle);
        if (names.length > 3) this.error(`These do not fit in one file: ${names.join(', ')}.`);
        const source = singlePage(take('.html'), {
          script: take('.js'),
          style: take('.css'),
          icon: readFileSync('public/favicon.svg', 'utf8'),
        });
        this.emitFile({ type: 'asset', fileName, source });
      },
    },
  };
}
