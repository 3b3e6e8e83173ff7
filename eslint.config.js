import { readdirSync } from 'node:fs';

import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** The folders of src, lowest first. A folder may import only from those before it. */
const LAYERS = [
  'base',
  'rules',
  'engine',
  'sandbox',
  'problems',
  'judge',
  'view',
  'store',
  'app',
  'features',
  'discord',
  'terminal',
];
const FEATURES = readdirSync('src/features');
const UP = String.raw`^(\.\./)+(src/)?`;

/** The files may not import from `folders` at all, and from any other folder only its index. */
function forbid(files, folders, own = '') {
  const others = LAYERS.filter((layer) => layer !== own && layer !== 'features');
  const patterns = [
    {
      regex: `${UP}(${folders.join('|')})/`,
      message: 'Imports point one way: see docs/architecture.md.',
    },
    {
      regex: `${UP}(${others.join('|')}|features/\\w+)/(?!index\\.js$)`,
      message: 'Import another folder through its index.ts.',
    },
    ...(own === 'discord'
      ? []
      : [{ regex: '^discord\\.js$', message: 'Only src/discord uses discord.js.' }]),
  ];
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const below = (layer) => ['bin', 'commands', ...LAYERS.slice(LAYERS.indexOf(layer) + 1)];

export default defineConfig(
  // The programs under test stand for members' submissions, faults included.
  { ignores: ['dist', 'test/programs', 'test/sandbox/programs'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    rules: {
      'one-var': ['error', 'never'],
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'VariableDeclarator[id.type="ArrayPattern"][init.type="ArrayExpression"]:not(:has(> ArrayExpression > SpreadElement))',
          message: 'Declare one variable a line.',
        },
      ],
    },
  },
  {
    files: ['{bin,commands,src}/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: false },
      ],
      eqeqeq: 'error',
    },
  },
  {
    files: ['**/*.cjs'],
    languageOptions: {
      sourceType: 'commonjs',
      globals: { console: false, process: false, __filename: false, __dirname: false },
    },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  forbid(['bin/**'], ['test', 'bench']),
  forbid(['commands/**'], ['bin', 'discord', 'terminal']),
  LAYERS.map((layer) => forbid([`src/${layer}/**`], below(layer), layer)),
  FEATURES.map((feature) =>
    forbid(
      [`src/features/${feature}/**`],
      [...below('features'), 'features', ...FEATURES.filter((other) => other !== feature)],
    ),
  ),
);
