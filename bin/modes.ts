/** Wires the commands to a front end. Each mode imports what it needs, to keep start-up short. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadSettings, type Command, type Settings } from '../src/app/index.js';
import { EXIT, SYSTEM_CLOCK } from '../src/base/index.js';
import type { Arguments, Session } from '../src/terminal/index.js';
import { MESSAGES, plain, type Reply } from '../src/view/index.js';

type Mode = (args: Arguments) => Promise<number>;

/** Paths are relative to dist/, where build.js puts this code. */
const MANIFEST = join(import.meta.dirname, '..', 'package.json');
const FILES = {
  worker: join(import.meta.dirname, 'worker.cjs'),
  sqlite: join(import.meta.dirname, 'sqlite.cjs'),
};

let loading: Promise<Settings> | undefined;

/** `start` looks at the settings, and so does the mode that it then chooses. */
function settingsOnce(): Promise<Settings> {
  return (loading ??= loadSettings());
}

async function loadCommands(): Promise<readonly Command[]> {
  return (await import('../commands/index.js')).COMMANDS;
}

/** Starts the worker first, so that it loads while this thread does. */
async function openSession(args: Arguments): Promise<Session> {
  const { Lane } = await import('../src/app/lanes/lane.js');
  const { singleThread } = await import('../src/app/lanes/single-thread.js');
  const lane = new Lane(singleThread(FILES.worker), SYSTEM_CLOCK);
  const terminal = await import('../src/terminal/open-session.js');
  return terminal.openSession(await loadCommands(), lane, FILES.sqlite, await settingsOnce(), args);
}

/** Prints the one reply that `ask` gets from a new session, and gives the exit code. */
async function replyOnce(
  args: Arguments,
  ask: (session: Session) => Promise<Reply>,
): Promise<number> {
  const session = await openSession(args);
  const { finish } = await import('../src/terminal/output.js');
  return finish(await ask(session), session);
}

const help: Mode = async ({ locale }) => {
  const commands = await loadCommands();
  const say = MESSAGES[locale];
  const lines = commands.map(({ name }) => `  numhop ${name.padEnd(12)} ${say.commands[name][0]}`);
  console.log(say.terminal.usage(lines.join('\n')));
  return EXIT.ok;
};

const bot: Mode = async () => {
  const settings = await settingsOnce();
  const { runBot } = await import('../src/discord/bot.js');
  await runBot(await loadCommands(), FILES, settings);
  return EXIT.ok;
};

const register: Mode = async ({ flags }) => {
  const settings = await settingsOnce();
  const { registerOnly } = await import('../src/discord/register.js');
  console.log(await registerOnly(flags.has('clear') ? [] : await loadCommands(), settings));
  return EXIT.ok;
};

const chat: Mode = async (args) => {
  const session = await openSession(args);
  return (await import('../src/terminal/chat.js')).chat(session);
};

const start: Mode = async (args) => {
  if ((await settingsOnce()).token !== undefined) return bot(args);
  console.error(plain(MESSAGES[args.locale].terminal.noToken));
  return chat(args);
};

const stress: Mode = async (args) => {
  const { readStressOptions } = await import('../src/terminal/stress/options.js');
  const { stress } = await import('../src/terminal/stress/stress.js');
  return stress(readStressOptions(args), (await settingsOnce()).limits);
};

const single: Mode = (args) => {
  const line = [args.mode, ...args.words, ...args.rest].join(' ');
  return replyOnce(args, (session) => session.replyTo(line));
};

const judge: Mode = async (args) => {
  const { acceptedOutput, readSubmission } = await import('../src/terminal/piped-judge.js');
  const submission = await readSubmission([...args.words, ...args.rest].join(' '), args.locale);
  if (submission === undefined) return single(args);
  if (args.flags.has('json')) {
    const line = `judge ${submission.puzzle.id} ${submission.input}`;
    return replyOnce(args, (session) => session.replyTo(line, Infinity));
  }
  process.stdout.write(acceptedOutput(submission, (await settingsOnce()).limits, args.locale));
  return EXIT.ok;
};

const cases: Mode = async (args) => {
  if (!['out', 'cases', 'seed'].some((flag) => args.flags.has(flag))) return single(args);
  const { readCaseOptions } = await import('../src/terminal/stress/options.js');
  const options = readCaseOptions(
    [...args.words, ...args.rest],
    args,
    'numhop cases atob --out tests',
  );
  const folder = args.flags.get('out');
  if (folder === undefined) return replyOnce(args, (session) => session.run('cases', options));
  const { writeCaseFiles } = await import('../src/terminal/case-files.js');
  const { finish } = await import('../src/terminal/output.js');
  const reply = writeCaseFiles(options, folder, (await settingsOnce()).limits);
  return finish(reply, { json: args.flags.has('json'), locale: args.locale });
};

const backup: Mode = async (args) => {
  const { backUpOrRestore } = await import('../src/terminal/backups.js');
  await backUpOrRestore(args, (await settingsOnce()).database, FILES.sqlite);
  return EXIT.ok;
};

const MODES = new Map(
  Object.entries({ backup, restore: backup, bot, register, chat, start, stress, judge, cases }),
);

/** Gives the exit code. */
export async function runMode(args: Arguments): Promise<number> {
  if (args.flags.has('version')) {
    const manifest = readFileSync(MANIFEST, 'utf8');
    console.log((JSON.parse(manifest) as { version: string }).version);
    return EXIT.ok;
  }
  if (args.flags.has('help') || args.mode === '') return help(args);
  return (MODES.get(args.mode) ?? single)(args);
}
