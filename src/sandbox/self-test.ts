/**
 * Whether a machine allows the sandbox can be told only by trying. This tries each guard on a file
 * and a listener of its own making, and then each language.
 */
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ConfinedRunner, SANDBOX } from './confined-runner.js';
import { LANGUAGE_NAMES, LANGUAGES } from './languages/index.js';
import { BUBBLEWRAP_OPTIONS, LEAST_BUBBLEWRAP } from './policy.js';
import { sourceFromText, type LanguageName, type Source } from './source.js';
import { CannotRun, type Execution } from './runner.js';

export type Guard =
  | 'bubblewrap'
  | 'start'
  | 'read'
  | 'write'
  | 'environment'
  | 'processes'
  | 'network'
  | 'fork'
  | 'disk'
  | 'memory'
  | 'output'
  | 'time';

export interface SelfTest {
  /** True if every guard holds. */
  readonly safe: boolean;
  /** `failure` is set, to what was seen, if it does not. */
  readonly guards: readonly { readonly name: Guard; readonly failure?: string }[];
  readonly languages: readonly { readonly name: LanguageName; readonly failure?: string }[];
}

const LIMITS = { ms: 20_000, megabytes: 256, stackMegabytes: 80 };

/** What went wrong, if the program did not end in the way that was expected. */
async function failureOf(
  source: Source,
  ending: Execution['ending'] = 'finished',
  limits = LIMITS,
): Promise<string | undefined> {
  const runner = new ConfinedRunner(source);
  try {
    await runner.prepare();
    const run = await runner.run('', limits);
    const passed = run.ending === ending && (ending !== 'finished' || run.stdout === 'ok\n');
    return passed ? undefined : (run.stderr || run.stdout || run.ending).trim().slice(0, 200);
  } catch (error) {
    return (error instanceof CannotRun ? error.detail : String(error)).slice(0, 200);
  } finally {
    runner.dispose();
  }
}

function bubblewrapFailure(): string | undefined {
  const { stdout, error } = spawnSync('bwrap', ['--version'], {
    ...BUBBLEWRAP_OPTIONS,
    encoding: 'utf8',
  });
  if (error) return error.message;
  const [major, minor] = (stdout.match(/\d+/g) ?? []).map(Number);
  return (major - LEAST_BUBBLEWRAP[0] || minor - LEAST_BUBBLEWRAP[1]) >= 0
    ? undefined
    : stdout.trim();
}

async function tryGuards(secret: string, port: number): Promise<SelfTest['guards']> {
  const script = (text: string): Source =>
    sourceFromText('javascript', `const fs = require('fs'); ${text}`);
  const refuses = (attempt: string): Promise<string | undefined> =>
    failureOf(script(`try { ${attempt}; console.log('allowed'); } catch { console.log('ok'); }`));
  const file = JSON.stringify(secret);
  const made = JSON.stringify(`${secret}.made`);
  const probes: Record<Guard, () => string | undefined | Promise<string | undefined>> = {
    bubblewrap: bubblewrapFailure,
    start: () => failureOf(script(LANGUAGES.javascript.selfTest)),
    read: () => refuses(`fs.readFileSync(${file})`),
    write: async () =>
      (await refuses(`fs.writeFileSync(${made}, '')`)) ??
      (existsSync(`${secret}.made`) ? 'allowed' : undefined),
    environment: () =>
      failureOf(
        script(
          `console.log(Object.keys(process.env).filter((name) => !/^(PATH|LANG|PWD|MALLOC_ARENA_MAX|SHLVL|_)$/.test(name)).join() || 'ok')`,
        ),
      ),
    processes: () =>
      failureOf(
        script(`console.log(fs.readdirSync('/proc').filter(Number).length > 2 ? 'allowed' : 'ok')`),
      ),
    network: () =>
      failureOf(
        script(
          `require('net').connect(${port}, '127.0.0.1', () => process.exit(1)).on('error', () => console.log('ok'))`,
        ),
      ),
    fork: () => refuses(`require('child_process').execFileSync('/bin/true', { stdio: 'inherit' })`),
    disk: () =>
      refuses(`for (let n = 0; n < 32; n++) fs.writeFileSync('/tmp/' + n, Buffer.alloc(2 ** 20))`),
    memory: () =>
      failureOf(
        script(`const kept = Buffer.alloc(2 ** 29, 1); setTimeout(() => kept[0], 3000)`),
        'too-large',
      ),
    output: () => failureOf(script(`process.stdout.write(Buffer.alloc(2 ** 25, 65))`), 'flooded'),
    time: () => failureOf(script(`setTimeout(() => 0, 9000)`), 'timed-out', { ...LIMITS, ms: 200 }),
  };
  const guards = [];
  for (const [name, probe] of Object.entries(probes) as [Guard, (typeof probes)[Guard]][]) {
    const failure = await probe();
    guards.push({ name, failure });
    // If the sandbox does not even start, there is nothing more to try.
    if (failure !== undefined && (name === 'bubblewrap' || name === 'start')) break;
  }
  return guards;
}

/** Languages are tried only if every guard holds. */
export async function selfTest(languageNames = LANGUAGE_NAMES): Promise<SelfTest> {
  const folder = mkdtempSync(join(tmpdir(), 'numhop-'));
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  const listener = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  process.on('exit', remove);
  let guards: SelfTest['guards'];
  try {
    await once(listener, 'listening');
    // The sandbox has to be what keeps a program out, and not the folder's permissions.
    chmodSync(folder, 0o755);
    writeFileSync(join(folder, 'secret'), 'secret');
    guards = await tryGuards(join(folder, 'secret'), (listener.address() as AddressInfo).port);
  } finally {
    listener.close();
    process.off('exit', remove);
    remove();
  }
  const safe = guards.every(({ failure }) => failure === undefined);
  const languages = [];
  for (const name of safe ? languageNames : []) {
    const language = LANGUAGES[name];
    // Without its caches a language is only slower. If its tools are missing, the test says so.
    await language.makeCaches?.(SANDBOX).catch(() => undefined);
    languages.push({ name, failure: await failureOf(sourceFromText(name, language.selfTest)) });
  }
  return { safe, guards, languages };
}
