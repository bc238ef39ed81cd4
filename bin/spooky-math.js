#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { directions, listen, whyNotListening } from './listen.js';
import { FIRST_PORT, HELP, readOptions } from './options.js';
import { createAppServer } from './server.js';

const inPackage = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

function fail(message, exitCode = 1) {
  console.error(`spooky-math: ${message}`);
  process.exitCode = exitCode;
}

async function serve({ host, port }) {
  if (!existsSync(inPackage('dist/index.html'))) {
    return fail(
      'The app has not been built. In a clone, run "npm start". If it was installed from git,\n' +
        'install it again without --ignore-scripts, or install the file that "npm pack" makes.',
    );
  }
  const server = createAppServer(inPackage('dist'));
  const place = { host, port: port ?? FIRST_PORT, mayMove: port === undefined };
  try {
    await listen(server, place);
  } catch (error) {
    return fail(whyNotListening(error, place));
  }
  const lines = directions(server.address());
  if (place.mayMove && server.address().port !== FIRST_PORT) {
    lines.push(
      `Port ${FIRST_PORT} is in use. Records made at that port will not show at this one.`,
    );
  }
  console.log([...lines, 'Press Ctrl+C to stop.'].join('\n'));
}

const options = readOptions(process.argv.slice(2));
if (options.fault) fail(`${options.fault} See spooky-math --help.`, 2);
else if (options.help) console.log(HELP);
else if (options.version) console.log(JSON.parse(readFileSync(inPackage('package.json'))).version);
else await serve(options);
