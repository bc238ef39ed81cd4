import { parseArgs } from 'node:util';

export const FIRST_PORT = 4173;
const LAST_PORT = 65535;

export const HELP = `Serves Spooky Math to a browser.

Usage: spooky-math [--port N] [--host H]

  --port N    The port, from 0 (any free one) to ${LAST_PORT}.
              Default: ${FIRST_PORT}, or the next one that is free.
  --host H    The address to listen on. Default: 127.0.0.1, this computer only.
              0.0.0.0 lets other devices on the network play too.
  --version   Prints the version.
  --help      Prints this.

A browser keeps pupils' records separately for each address and port.`;

const OPTIONS = {
  port: { type: 'string' },
  host: { type: 'string' },
  version: { type: 'boolean', short: 'v' },
  help: { type: 'boolean', short: 'h' },
};

/** Says what is wrong with one argument, if anything. Node's own messages are for programmers. */
function faultIn({ kind, name, rawName, value }) {
  if (kind === 'positional') return `"${value}" is not an option.`;
  if (kind !== 'option') return undefined;
  if (!Object.hasOwn(OPTIONS, name)) return `There is no option ${rawName}.`;
  if (OPTIONS[name].type === 'boolean') return value && `${rawName} takes no value.`;
  if (!value?.trim() || value.startsWith('--')) return `${rawName} needs a value.`;
  const isPort = /^\d+$/.test(value) && Number(value) <= LAST_PORT;
  if (name === 'port' && !isPort) {
    return `--port must be a whole number from 0 to ${LAST_PORT}, not "${value}".`;
  }
  return undefined;
}

/** The command's arguments as settings, or `{ fault }`. */
export function readOptions(args) {
  const { values, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const fault = tokens.map(faultIn).find(Boolean);
  if (fault) return { fault };
  const { port, host = '127.0.0.1', ...flags } = values;
  return { ...flags, host, port: port === undefined ? undefined : Number(port) };
}
