import { mergeConfig } from 'vite';
import current from '../../../vite.config.ts';

/** The same app as a later release would look to a browser: every hashed name differs. */
export default mergeConfig(current, {
  logLevel: 'error',
  build: { rolldownOptions: { output: { hashCharacters: 'hex' } } },
  plugins: [
    { name: 'next', transformIndexHtml: (html) => html.replace('<html', '<html data-next') },
  ],
});
