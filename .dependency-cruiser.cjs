const PURE = '^src/(core|maths|answering|pupils|exchange|games/[^/]+/rules)/';

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('pure-imports-pure', { path: PURE }, { path: '^src/', pathNot: PURE }),
    forbid(
      'pure-uses-data-libraries-only',
      { path: PURE },
      { path: 'node_modules/', pathNot: 'node_modules/(@types/)?(valibot|papaparse)/' },
    ),
    forbid('core-stands-alone', { path: '^src/core/' }, { path: '^src/(?!core/)' }),
    forbid(
      'games-keep-apart',
      { path: '^src/games/([^/]+)/' },
      { path: '^src/games/', pathNot: '^src/games/$1/' },
    ),
    forbid('only-app-imports-a-game', { path: '^src/(?!app/|games/)' }, { path: '^src/games/' }),
    forbid(
      'only-app-imports-platform',
      { path: '^src/(?!app/|platform/)' },
      { path: '^src/platform/' },
    ),
    forbid('nothing-imports-app', { path: '^src/(?!app/)' }, { path: '^src/app/' }),
    forbid(
      'only-physics-imports-rapier',
      { pathNot: '^src/games/drop/physics/' },
      { path: 'node_modules/@dimforge/' },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'browser', 'default'],
    },
  },
};
