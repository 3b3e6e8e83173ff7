/** Joins the commands and the features to a front end. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cases as casesCommand } from '../commands/cases.js';
import { explain as explainCommand } from '../commands/explain.js';
import { judge as judgeCommand } from '../commands/judge.js';
import { maze as mazeCommand } from '../commands/maze.js';
import { COMMANDS, commandsWith, FEATURES, featuresWith, WORKS } from '../commands/index.js';
import { JudgeQueue, loadSettings, type App } from '../src/app/index.js';
import { EXIT, MAX_JUDGE_INPUT_BYTES } from '../src/base/index.js';
import { hasMap } from '../src/problems/index.js';
import { selfTest } from '../src/sandbox/index.js';
import {
  acceptedOutput,
  backUpOrRestore,
  chat,
  finish,
  grade,
  openSession,
  readCaseOptions,
  readNamedFile,
  readPipedInput,
  readStdin,
  readStressOptions,
  stress,
  writeCaseFiles,
  writePicture,
  type Arguments,
  type Session,
} from '../src/terminal/index.js';
import { MESSAGES, plain, selfTestLines, type Reply } from '../src/view/index.js';

/** Gives the exit code. */
type Mode = (args: Arguments, app: App) => Promise<number>;

/** Paths are relative to dist/, where build.js puts this code. */
const inDist = (name: string): string => join(import.meta.dirname, name);

async function replyOnce(
  args: Arguments,
  app: App,
  ask: (session: Session) => Promise<Reply>,
): Promise<number> {
  const session = openSession(app, args);
  const reply = await ask(session);
  const picture = args.flags.get('picture');
  if (picture !== undefined) writePicture(picture, reply, args.locale);
  return finish(reply, session);
}

const bot: Mode = async (_, app) => {
  const { runBot } = await import('../src/discord/index.js');
  const judges = new JudgeQueue(app);
  await runBot({ ...app, commands: commandsWith(judges), features: featuresWith(judges) }, judges);
  return EXIT.ok;
};

const register: Mode = async ({ flags }, { commands, settings }) => {
  const { registerOnly } = await import('../src/discord/index.js');
  console.log(await registerOnly(flags.has('clear') ? [] : commands, settings));
  return EXIT.ok;
};

const start: Mode = (args, app) => {
  if (app.settings.token !== undefined) return bot(args, app);
  console.error(plain(MESSAGES[args.locale].terminal.noToken));
  return chat(openSession(app, args));
};

const single: Mode = (args, app) => {
  const line = [args.mode, ...args.words].join(' ');
  return replyOnce(args, app, (session) => session.replyTo(line));
};

const judge: Mode = async (args, app) => {
  const name = args.words.join(' ');
  const piped = await readPipedInput(name, args.locale, app);
  if (piped === undefined) return single(args, app);
  if (args.flags.has('json'))
    return replyOnce(args, app, (session) => session.run(judgeCommand, piped));
  process.stdout.write(acceptedOutput(piped, app.settings.limits, args.locale));
  return EXIT.ok;
};

const explain: Mode = async (args, app) => {
  const piped = await readPipedInput(args.words.join(' '), args.locale, app);
  if (piped === undefined) return single(args, app);
  return replyOnce(args, app, (session) => session.run(explainCommand, piped));
};

/** The map is on the command line, in a file that is named there, or on standard input. */
const maze: Mode = async (args, app) => {
  const words = [...args.words];
  const text = words.map((word) => readNamedFile(word, args.locale) ?? word).join(' ');
  const piped = hasMap(words.join(' ')) ? '' : await readStdin(MAX_JUDGE_INPUT_BYTES, args.locale);
  return replyOnce(args, app, (session) => session.run(mazeCommand, `${piped}\n${text}`));
};

const cases: Mode = async (args, app) => {
  const { flags, words, locale } = args;
  if (!['out', 'cases', 'seed'].some((flag) => flags.has(flag))) return single(args, app);
  const options = await readCaseOptions(words, args, 'numhop cases atob --out tests', app);
  const folder = flags.get('out');
  if (folder === undefined)
    return replyOnce(args, app, (session) => session.run(casesCommand, options));
  return finish(writeCaseFiles(options, folder, app.settings.limits), {
    json: flags.has('json'),
    locale,
  });
};

const backup: Mode = async (args, { settings, files }) => {
  await backUpOrRestore(args, settings.database, files.sqlite);
  return EXIT.ok;
};

const sandbox: Mode = async ({ locale }) => {
  const report = await selfTest();
  console.log(plain(...selfTestLines(report, { locale, say: MESSAGES[locale] })));
  return report.safe ? EXIT.ok : EXIT.failed;
};

const MODES: Record<string, Mode> = {
  grade,
  sandbox,
  bot,
  register,
  start,
  judge,
  explain,
  maze,
  cases,
  backup,
  restore: backup,
  chat: (args, app) => chat(openSession(app, args)),
  stress: async (args, app) => stress(await readStressOptions(args, app), app.settings.limits),
};

export async function runMode(args: Arguments): Promise<number> {
  const say = MESSAGES[args.locale];
  if (args.flags.has('version')) {
    console.log(
      (JSON.parse(readFileSync(inDist('../package.json'), 'utf8')) as { version: string }).version,
    );
    return EXIT.ok;
  }
  if (args.flags.has('help') || args.mode === '') {
    const lines = COMMANDS.map(
      ({ name }) => `  numhop ${name.padEnd(12)} ${say.commands[name][0]}`,
    );
    console.log(say.terminal.usage(lines.join('\n')));
    return EXIT.ok;
  }
  const files = {
    worker: inDist('worker.cjs'),
    sqlite: inDist('sqlite.cjs'),
    judge: inDist('judge.cjs'),
  };
  const app = {
    commands: COMMANDS,
    features: FEATURES,
    works: WORKS,
    files,
    settings: await loadSettings(),
  };
  return (Object.hasOwn(MODES, args.mode) ? MODES[args.mode] : single)(args, app);
}
