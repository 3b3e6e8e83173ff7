import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { COMMANDS } from '../commands/index.js';
import { fromRoot, NUMHOP } from './support/process.js';
import { run } from './support/run-command.js';

const PAGES = ['README.md', ...readdirSync(fromRoot('docs')).map((name) => `docs/${name}`)];
const read = (path) => readFileSync(fromRoot(path), 'utf8');
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** Runs a line in a shell. Setting the limits keeps a developer's own .env out of the output. */
function transcript(line) {
  const script = `numhop() { node "${NUMHOP}" "$@"; }; { ${line}; } 2>&1; true`;
  const env = { PATH: process.env.PATH, SOLVE_TIMEOUT_MS: '5000', SOLVE_MEMORY_MB: '256' };
  return `$ ${line}\n${execFileSync('sh', ['-c', script], { cwd: fromRoot(''), env, input: '' })}`;
}

describe.each(PAGES.filter((page) => page.endsWith('.md')))('%s', (page) => {
  const text = read(page);

  test("shows the program's real output", async () => {
    const real = text.replace(/^```console\n([^]*?)^```$/gm, (_all, block) => {
      return `\`\`\`console\n${captures(block, /^\$ (.*)/gm)
        .map(transcript)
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
    expect(lines.filter((line) => run(line).status === 'error')).toEqual([]);
  });
});

test('every command is shown with its output', () => {
  const shown = captures(read('README.md') + read('docs/commands.md'), /^\$ numhop (\w+)/gm);
  expect(shown).toEqual(expect.arrayContaining(COMMANDS.map(({ name }) => name)));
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

test('the entry on the page about adding a puzzle is a real one', () => {
  const [entry] = captures(read('docs/adding-a-puzzle.md'), /```ts\n([^]*?)```/g);
  expect(read('src/puzzles/catalogue/baekjoon.ts')).toContain(entry.replace(/^(?=.)/gm, '  '));
});
