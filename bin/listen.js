import { once } from 'node:events';
import { networkInterfaces } from 'node:os';

const PORTS_TO_TRY = 100;

const isLoopback = (address) => address.startsWith('127.') || address === '::1';
const urlOf = (address, port) =>
  `http://${address.includes(':') ? `[${address}]` : address}:${port}/`;

/** Listens on `port`. If that is taken and `mayMove`, on the next one that is free. */
export async function listen(server, { host, port, mayMove }) {
  for (let tried = 0; ; tried++) {
    try {
      return await once(server.listen(port + tried, host), 'listening');
    } catch (error) {
      if (error.code !== 'EADDRINUSE' || !mayMove || tried === PORTS_TO_TRY) throw error;
    }
  }
}

export function whyNotListening({ code, syscall, message }, { host, port }) {
  if (code === 'EADDRINUSE') {
    return `Port ${port} is in use. Stop what is using it, or choose another with --port.`;
  }
  if (code === 'EACCES') return `This user may not open port ${port}. Choose one above 1023.`;
  if (code === 'EADDRNOTAVAIL' || syscall === 'getaddrinfo') {
    return `"${host}" is not an address of this computer. Try --host 0.0.0.0, or leave --host out.`;
  }
  return `Cannot listen on ${host}, port ${port}: ${message}`;
}

/** What to tell the user about where a server is listening. */
export function directions({ address, port }, interfaces = networkInterfaces()) {
  const isEverywhere = address === '0.0.0.0' || address === '::';
  const here = `Spooky Math is at ${urlOf(isEverywhere ? '127.0.0.1' : address, port)}`;
  if (isLoopback(address)) return [here];
  const shared = Object.values(interfaces)
    .flat()
    .filter(({ internal, family }) => isEverywhere && !internal && family === 'IPv4');
  return [
    here,
    ...shared.map((one) => `On this network it is at ${urlOf(one.address, port)}`),
    'Other devices can play over plain http, but cannot install the app or keep it for offline',
    'play. Browsers allow that only over https.',
  ];
}
