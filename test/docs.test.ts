import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { COMMANDS } from '../commands/index.js';
import { parseRequest } from '../src/app/request.js';
import { LISTINGS } from '../src/problems/index.js';
import { BUILTINS } from '../src/rules/meaning/builtins.js';
import { scratchFolder } from './support/databases.js';
import { fromRoot, NUMHOP } from './support/process.js';
import { run } from './support/run-command.js';

const PAGES = ['README.md', ...readdirSync(fromRoot('docs')).map((name) => `docs/${name}`)];
const read = (path) => readFileSync(fromRoot(path), 'utf8');
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** Runs a line in a shell. Setting the limits keeps a developer's own .env out of the output. */
function transcript(line, database) {
  const node = `node --require "${fromRoot('test/support/repeatable.cjs')}"`;
  const script = `numhop() { ${node} "${NUMHOP}" "$@"; }; { ${line}; } 2>&1; true`;
  const env = {
    PATH: process.env.PATH,
    SOLVE_TIMEOUT_MS: '100000',
    SOLVE_MEMORY_MB: '256',
    DATABASE_URL: `file:${database}`,
  };
  return `$ ${line}\n${execFileSync('sh', ['-c', script], { cwd: fromRoot(''), env, input: '' })}`;
}

/** A command that needs the store is only read. */
function isRefused(line) {
  const [, name, text] = /^(\S*) (.*)$/.exec(line);
  const parsed = parseRequest(COMMANDS, name, text, 'en');
  return 'status' in parsed || ('run' in parsed.command && run(line).status === 'error');
}

describe.each(PAGES.filter((page) => page.endsWith('.md')))('%s', (page) => {
  const text = read(page);

  test("shows the program's real output", async () => {
    const folder = scratchFolder();
    const real = text.replace(/^```console\n([^]*?)^```$/gm, (_all, block) => {
      return `\`\`\`console\n${captures(block, /^\$ (.*)/gm)
        .map((line) => transcript(line, join(folder, 'numhop.db')))
        .join('\n')}\`\`\``;
    });
    await expect(real).toMatchFileSnapshot(fromRoot(page));
  });

  test('names only files that exist, and commands that run', () => {
    const links = captures(text, /\]\((?!https:)([^)#]+)/g).map((link) =>
      join(dirname(page), link),
    );
    const paths = captures(text, /`((?:src|test|bench)\/[\w/.-]+)`/g);
    expect([...links, ...paths].filter((path) => !existsSync(fromRoot(path)))).toEqual([]);
    const prose = text.replace(/^```[^]*?^```$/gm, '');
    const lines = captures(prose, /`\/([a-z]+ [^`]+)`/g);
    expect(lines.filter(isRefused)).toEqual([]);
  });
});

test('every command is shown with its output', () => {
  const pages = ['README.md', 'docs/commands.md', 'docs/practice.md'];
  const shown = captures(pages.map(read).join(''), /^\$ numhop (\w+)/gm);
  expect(shown).toEqual(expect.arrayContaining(COMMANDS.map(({ name }) => name)));
});

test('the language page has every function, and the README the number of problems', () => {
  const page = read('docs/language.md');
  expect(Object.keys(BUILTINS).filter((name) => !page.includes(`\`${name}(`))).toEqual([]);
  expect(read('README.md')).toContain(`${LISTINGS.length} problems of online judges`);
});

test('the page about learning BFS quotes the source', () => {
  const bare = (code) => code.replace(/\s+/g, ' ').trim();
  const quoted = captures(read('docs/learn-bfs.md'), /```ts\n([^]*?)```/g).map(bare);
  expect(quoted).not.toEqual([]);
  for (const code of quoted) expect(bare(read('src/engine/search/bfs.ts'))).toContain(code);
});

test('the architecture page lists the folders of src in the order that the linter holds', () => {
  const listed = captures(read('docs/architecture.md'), /^\| `src\/(\w+)`/gm);
  expect(listed).toEqual(
    captures(/LAYERS = \[([^\]]*)/.exec(read('eslint.config.js'))[1], /'(\w+)'/g),
  );
  expect(listed.toSorted()).toEqual(
    readdirSync(fromRoot('src')).filter((name) => !name.endsWith('.ts')),
  );
});

test('the entry on the page about extending is a real one', () => {
  const [entry] = captures(read('docs/extending.md'), /```ts\n([^]*?)```/g);
  expect(read('src/problems/numbers/catalogue/baekjoon.ts')).toContain(
    entry.replace(/^(?=.)/gm, '  '),
  );
});

test('no two exported types share a name', () => {
  const sources = readdirSync(fromRoot('src'), { recursive: true }).filter((name) =>
    name.endsWith('.ts'),
  );
  const names = sources.flatMap((name) =>
    captures(read(`src/${name}`), /^export (?:interface|type|class) (\w+)/gm),
  );
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});
