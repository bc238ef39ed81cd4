import { lazy, type Component } from 'solid-js';

// A folder under `screens` is a route, and its code loads when that is first opened.
const modules = import.meta.glob<{ default: Component }>('./screens/*/screen.tsx');

export const SCREENS: ReadonlyMap<string, Component> = new Map(
  Object.entries(modules).map(([path, load]) => [path.split('/')[2] ?? '', lazy(load)]),
);
