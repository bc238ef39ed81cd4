#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { createAppServer } from './server.js';

createAppServer(fileURLToPath(new URL('../dist', import.meta.url))).listen(4173, '127.0.0.1', () =>
  console.log('Spooky Math is at http://127.0.0.1:4173/'),
);
