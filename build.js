// Bundles the program and its worker into dist/. Loading some two hundred small modules, once in each
// thread, would take longer than all the rest of `numhop calc 10`.
import { execFileSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { execPath } from 'node:process';
import { Script } from 'node:vm';
import { build } from 'esbuild';

/** The libraries that a single command needs. Piscina stays out, as it starts its own files. */
const BUNDLED = [
  '@exodus/bytes',
  'dotenv',
  'fastest-levenshtein',
  'p-limit',
  'pure-rand',
  'tinyqueue',
  'zod',
];
const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: {
    'numhop-bundle': 'bin/numhop.ts',
    'worker-bundle': 'bin/worker.ts',
    sqlite: 'bin/sqlite.ts',
    judge: 'bin/judge.ts',
  },
  outdir: 'dist',
  bundle: true,
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  // Less text to parse. Names are kept, for the sake of stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  platform: 'node',
  target: 'node20',
  // Node 20 can abort the process if a worker is stopped while it loads an ES module.
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
  define: { 'import.meta.dirname': '__dirname' },
  // Turns a package's import() into require(), which does not start the ES module loader.
  supported: { 'dynamic-import': false },
});

/** Pure ASCII is quicker to load. esbuild leaves other letters in patterns and in tagged templates. */
const asAscii = (code) =>
  code.replace(
    /[\x80-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

// Each of the two becomes a function, which bin/launch.cjs starts from V8's compiled form of it.
for (const name of ['numhop', 'worker']) {
  copyFileSync('bin/launch.cjs', `dist/${name}.cjs`);
  const filename = `dist/${name}-bundle.cjs`;
  const wrapped = `(function (module, require, __dirname) {${asAscii(readFileSync(filename, 'utf8'))}\n})`;
  writeFileSync(filename, wrapped);
  writeFileSync(`dist/${name}-bundle.cache`, new Script(wrapped, { filename }).createCachedData());
}

// V8 compiles a function only when it is first called. So the cache is saved again after a real
// command, and then holds all that such a command needs.
execFileSync(execPath, ['numhop.cjs', 'calc', '10'], {
  cwd: 'dist',
  env: { NUMHOP_SAVE_CACHE: '1' },
});

const notices = [...BUNDLED, 'yocto-queue'].map((name) => {
  const file = readdirSync(`node_modules/${name}`).find((entry) => /^licen[sc]e/i.test(entry));
  return `${name}\n\n${readFileSync(`node_modules/${name}/${file}`, 'utf8')}`;
});
writeFileSync('dist/LICENSES.txt', notices.join('\n\n'));
