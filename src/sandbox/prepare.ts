/** Makes the program that is to be tested, once. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { decode } from '../base/index.js';
import type { Puzzle } from '../puzzles/index.js';
import { badInput } from '../terminal/index.js';
import { clip, type Messages } from '../view/index.js';
import { signatureIn } from './drivers.js';
import { runProgram, type Program } from './execute.js';
import { languageOf, withoutComments, type Language } from './languages.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
const BUILD_MS = 120_000;

/** It goes when numhop does, and a signal ends numhop in the ordinary way. */
function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'numhop-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  for (const signal of SIGNALS)
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  return folder;
}

/** Korean Windows saves source files as CP949. */
function readSource(file: string, { stress }: Messages): string {
  try {
    const bytes = readFileSync(file);
    const text = decode(bytes);
    return text.includes('\ufffd') ? new TextDecoder('euc-kr').decode(bytes) : text;
  } catch (error) {
    throw badInput(stress.cannotRead(file, (error as NodeJS.ErrnoException).code ?? ''));
  }
}

/** Windows has a `python3` that only offers to install one, so each tool is tried. */
function findTool({ tools }: Language): string | undefined {
  return tools.find((tool) =>
    ['--version', '-version'].some(
      (flag) => spawnSync(tool, [flag], { stdio: 'ignore' }).status === 0,
    ),
  );
}

export async function prepare(
  program: string | readonly string[],
  puzzle: Puzzle,
  say: Messages,
): Promise<Program> {
  const folder = scratchFolder();
  if (typeof program !== 'string') return { command: program, folder, hasRuntime: true };
  const language = languageOf(program) as Language;
  const source = readSource(program, say);
  const tool = findTool(language);
  if (tool === undefined)
    throw badInput(say.stress.missingTool(program, language.tools.slice(0, 2).join(' / ')));

  const code = withoutComments(source, language);
  const { files, builds = [], command } = language.recipe(source, code, signatureIn(code, puzzle));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  for (const args of builds) {
    const { ending, stderr } = await runProgram(
      { command: [tool, ...args], folder, cwd: folder, hasRuntime: true },
      '',
      { ms: BUILD_MS, megabytes: Infinity },
    );
    if (ending === 'finished') break;
    if (args === builds.at(-1))
      throw badInput(say.stress.compileFailed(program), clip(stderr.trim(), 3000));
  }
  const [first, ...args] = command(tool);
  return {
    command: [first.startsWith('./') ? join(folder, first) : first, ...args],
    folder,
    cwd: folder,
    hasRuntime: language.hasRuntime,
  };
}
