import type { Plugin, Rolldown } from 'vite';

/** Where the inlined code leaves what lazy chunks import from it. */
const SHARED = 'globalThis.spookyMath';

/**
 * Moves the first screen's script and styles into the page, which saves a slow network a round
 * trip. Lazy chunks still import the script's file, so that becomes a few lines that hand on the
 * inlined copy's exports: a second copy would have its own signals.
 */
export function inlineFirstScreen(): Plugin {
  return {
    name: 'inline-first-screen',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(html, { bundle = {}, chunk }) {
        if (!chunk || chunk.imports.length > 0)
          throw new Error('The first screen must be one chunk.');
        const styles = [...(chunk.viteMetadata?.importedCss ?? [])].map((name) =>
          takeStyles(bundle[name] as Rolldown.OutputAsset),
        );
        const script = takeScript(bundle[chunk.fileName] as Rolldown.OutputChunk);
        const inlined = `<style>${styles.join('')}</style><script type="module">${script}</script>`;
        return html
          .replace(/<script type="module".*?<\/script>|<link rel="stylesheet".*?>/g, '')
          .replace(/\n\s*/g, '')
          .replace('</head>', () => `${inlined}</head>`);
      },
    },
  };
}

function takeStyles(sheet: Rolldown.OutputAsset): string {
  const css = String(sheet.source)
    .replaceAll('url(./', 'url(assets/')
    .replaceAll('url(../', 'url(');
  // Lazy chunks may still link it. Applied again, it would override the styles that came after it.
  sheet.source = '';
  return css;
}

function takeScript(entry: Rolldown.OutputChunk): string {
  const [, code, list] = /^([^]*)export\{([^}]*)\};?\s*$/.exec(entry.code) ?? [];
  if (!code || !list || /<\/script|<!--/i.test(code))
    throw new Error('The first screen cannot be inlined.');
  const exported = list.split(',').map((item) => item.split(' as '));
  const locals = exported.map(([local]) => local).join();
  entry.code = `const[${locals}]=${SHARED};export{${list}}`;
  const moved = code
    .replaceAll('import.meta.url', 'assetsUrl')
    .replace(/import\((["'`])\.\//g, 'import($1./assets/');
  return `const assetsUrl=new URL("assets/",location.href).href;${moved};${SHARED}=[${locals}]`;
}
