/** Runs the built program as a user would. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const NUMHOP = fromRoot('dist/numhop.cjs');

/** Starts Node in an empty folder and a bare environment, so that no real token is in reach. */
export function startNode(
  args,
  { env = {}, prepare = () => undefined, ipc = false, stderr = 'pipe' } = {},
) {
  const cwd = mkdtempSync(join(tmpdir(), 'numhop-'));
  prepare(cwd);
  const child = spawn(process.execPath, args, {
    cwd,
    env: { PATH: process.env.PATH, ...env },
    stdio: ['pipe', 'pipe', stderr, ...(ipc ? ['ipc'] : [])],
  });
  const running = { child, stdout: '', stderr: '' };
  child.stdin.on('error', () => undefined);
  child.stdout.setEncoding('utf8').on('data', (text) => (running.stdout += text));
  child.stderr?.setEncoding('utf8').on('data', (text) => (running.stderr += text));
  running.ended = once(child, 'close').then(([code]) => {
    rmSync(cwd, { recursive: true });
    return { code, stdout: running.stdout, stderr: running.stderr };
  });

  /** Settles once stderr holds the text, and fails if the process ends first. */
  running.logged = (text) =>
    new Promise((resolve, reject) => {
      const look = () => {
        if (!running.stderr.includes(text)) return;
        child.stderr.off('data', look);
        resolve();
      };
      child.stderr.on('data', look);
      look();
      running.ended.then(() => reject(new Error(`Never logged "${text}":\n${running.stderr}`)));
    });
  return running;
}

export function numhop(args, { input = '', ...options } = {}) {
  const { child, ended } = startNode([NUMHOP, ...args], options);
  child.stdin.end(input);
  return ended;
}

/** A zombie counts as gone: where nothing reaps orphans, it stays listed for ever. */
export function isRunning(pid) {
  try {
    process.kill(Number(pid), 0);
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
