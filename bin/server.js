import { createServer } from 'node:http';
import sirv from 'sirv';

/** The build puts a hash of its content in such a file's name. */
const HASHED = /-[\w-]{8}\.(?:js|css|woff2|mp3|svg)$/;

/** Serves the files of a built app. They are listed at the start, so no path can lead outside it. */
export function createAppServer(folder) {
  const serve = sirv(folder, {
    gzip: true,
    brotli: true,
    etag: true,
    setHeaders(response, path) {
      const forever = 'public, max-age=31536000, immutable';
      response.setHeader('Cache-Control', HASHED.test(path) ? forever : 'no-cache');
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  return createServer((request, response) => {
    if (request.method === 'GET' || request.method === 'HEAD') return serve(request, response);
    response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  });
}
