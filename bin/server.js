import { createServer } from 'node:http';
import sirv from 'sirv';

/** The build puts a hash of its content in such a file's name. */
const HASHED = /^\/assets\/[\w.-]+-[\w-]{8}\.\w+$/;
/** Our files have plain names. With no leading dot, `%` or `\`, no path can climb out of the folder. */
const PLAIN_PATH = /^(?=\/)(?:\/[\w-][\w.-]*)*\/?$/;
const FOR_EVER = 'public, max-age=31536000, immutable';

function refuse(response, status, text) {
  response.setHeader('Cache-Control', 'no-store');
  response.writeHead(status, { 'Content-Type': 'text/plain' }).end(`${text}\n`);
}

/** sirv takes any mention of an encoding as a yes, even `gzip;q=0`. */
function acceptedEncodings(header = '') {
  return header.split(',').filter((choice) => !/;\s*q=0(?:\.0*)?\s*$/.test(choice));
}

/** Serves the built app in `folder`, and nothing else. */
export function createAppServer(folder) {
  // `dev` looks at the disk for each request, so a new build is served without a restart.
  const serve = sirv(folder, { dev: true, gzip: true, brotli: true, etag: true });

  return createServer((request, response) => {
    const { method, url, headers } = request;
    const [path] = url.split('?');
    const notFound = () => refuse(response, 404, 'Spooky Math has no such file.');

    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (method !== 'GET' && method !== 'HEAD') {
      response.setHeader('Allow', 'GET, HEAD');
      return refuse(response, 405, 'Spooky Math only hands out files.');
    }
    if (!PLAIN_PATH.test(path)) return notFound();

    // Set here, because sirv leaves them off a 304.
    response.setHeader('Cache-Control', HASHED.test(path) ? FOR_EVER : 'no-cache');
    response.setHeader('Vary', 'Accept-Encoding');
    headers['accept-encoding'] = acceptedEncodings(headers['accept-encoding']).join();
    // The app asks for no ranges, and sirv throws on a backward one.
    delete headers.range;
    // sirv neither hears of a file that cannot be read, nor closes one whose reader has left.
    response.on('pipe', (file) => {
      file.on('error', () => response.destroy());
      response.on('close', () => file.destroy());
    });

    try {
      serve(request, response, notFound);
    } catch {
      // A build removed the file as it was being looked at.
      notFound();
    }
  });
}
