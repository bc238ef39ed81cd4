import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Notice {
  readonly name: string;
  readonly version: string;
  readonly licence: string;
  readonly text: string;
}

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly dependencies?: Record<string, string>;
}

const LICENCE_FILE = /^(?:licen[cs]e|copying|notice)(?:[.-]|$)/i;
/** Rapier's package only names the Apache licence, which must be passed on whole. This is it. */
const APACHE_TEXT = 'node_modules/typescript/LICENSE.txt';

const read = (path: string): string => readFileSync(path, 'utf8').replace(/\r/g, '').trim();
const manifestOf = (folder: string): Manifest => JSON.parse(read(join(folder, 'package.json')));

/** The folder of the package that holds a module, if a package does. */
export function packageOf(moduleId: string): string | undefined {
  return /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(moduleId)?.[0].replace('\0', '');
}

/** The folders of a package and of all that it depends on. */
export function withDependencies(name: string): string[] {
  const folder = join('node_modules', name);
  return [folder, ...Object.keys(manifestOf(folder).dependencies ?? {}).flatMap(withDependencies)];
}

function noticeOf(folder: string): Notice {
  const { name, version, license } = manifestOf(folder);
  const texts = readdirSync(folder)
    .filter((file) => LICENCE_FILE.test(file))
    .map((file) => read(join(folder, file)));
  if (license === 'Apache-2.0' && !texts.some((text) => text.includes('END OF TERMS'))) {
    texts.push(read(APACHE_TEXT));
  }
  if (!license || texts.length === 0) {
    throw new Error(`${name} would ship in the app, but its package lacks a licence or its text.`);
  }
  return { name, version, licence: license, text: texts.join('\n\n') };
}

/** One notice for each of these packages, in order of name. */
export function noticesOf(folders: Iterable<string>): Notice[] {
  const notices = [...folders].map(noticeOf);
  const distinct = new Map(notices.map((notice) => [`${notice.name} ${notice.version}`, notice]));
  return [...distinct.values()].sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

export function asText(notices: readonly Notice[]): string {
  const parts = notices.map(
    ({ name, version, licence, text }) => `${name} ${version} (${licence})\n\n${text}`,
  );
  const opening = 'Spooky Math includes these fonts and libraries, each under its own licence.';
  return `${[opening, ...parts].join(`\n\n${'='.repeat(80)}\n\n`)}\n`;
}
