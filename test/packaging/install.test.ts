import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { expectWorking, freePort, openStandIn, settingsFor } from '../support/bot.js';
import { fromRoot, NUMHOP } from '../support/process.js';

const execute = promisify(execFile);

/** Without what `npm run` adds, which would tie a nested npm to this checkout. */
const OUTSIDE_NPM = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_local)|^NODE_ENV$/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(':')
    .filter((folder) => !folder.includes('node_modules'))
    .join(':'),
};

async function sh(cwd, line, env = {}) {
  return (await execute('sh', ['-c', line], { cwd, env: { ...OUTSIDE_NPM, ...env } })).stdout;
}

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'numhop-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** The files of this checkout that git would carry, as a repository of their own. */
async function freshClone() {
  const clone = scratch();
  const files = await sh(fromRoot(''), 'git ls-files --cached --others --exclude-standard');
  for (const file of files
    .trim()
    .split('\n')
    .filter((one) => existsSync(fromRoot(one)))) {
    cpSync(fromRoot(file), join(clone, file));
  }
  await sh(
    clone,
    'git init -q && git add . && git -c user.name=test -c user.email=test@localhost commit -qm test',
  );
  return clone;
}

async function expectFilesBesideBundle(folder, numhop, env) {
  expect(await sh(folder, `${numhop} problem 1963 --locale ko`, env)).toContain('소수');
  const picture = async (cwd, command) => {
    const file = join(scratch(), 'tree.png');
    await sh(cwd, `${command} explain 1697 5 17 --picture ${file}`, env);
    return readFileSync(file);
  };
  // Calling a function needs a parser and a driver, which are not in the bundle.
  const solution = fromRoot('test/sandbox/programs/functions/leetcode-1342.js');
  expect(await sh(folder, `${numhop} stress 1342 ${solution} --cases 3`, env)).toContain('passed');
  // Without the font, the labels would be missing.
  expect(await picture(folder, numhop)).toEqual(await picture(scratch(), `node ${NUMHOP}`));
}

async function expectInstalls(source) {
  const folder = scratch();
  await sh(folder, `npm init -y && npm install ${source}`);
  expect(await sh(folder, 'npx --no numhop calc 10')).toContain('1 -> 10 in 6 operations');
  await expectFilesBesideBundle(folder, 'npx --no numhop');
}

test("a fresh clone runs the README's command, and its tarball installs", async () => {
  const clone = await freshClone();
  const output = await sh(
    clone,
    "npm ci && printf '/calc 10\\n/atob 2 162\\n/fourops 7 392\\n' | npm start",
  );
  expect(output).toMatch(
    /in 6 operations[^]*6 +Mul +10[^]*output: `5`[^]*4 +x\*2 +162[^]*output: `\+\*\+`[^]*3 +\+ +392/,
  );
  const tarball = (await sh(clone, 'npm pack --silent')).trim().split('\n').at(-1);
  await expectInstalls(join(clone, tarball));
});

test('a git URL installs', async () => expectInstalls(`git+file://${await freshClone()}`));

/** Carries out a Dockerfile with a scratch folder for each stage's root, and this machine's Node. */
async function replayDockerfile(context) {
  const roots = {};
  let stage;
  // The stage with the compilers would install them on this machine, so it is left out.
  const [usual, others] = readFileSync(join(context, 'Dockerfile'), 'utf8').split('\n#', 2);
  expect(others).toContain('FROM bot AS judge');
  const lines = usual.split('\n').filter(Boolean);
  for (const [, instruction, rest] of lines.map((line) => /^(\w+) (.*)$/.exec(line))) {
    const words = rest.split(' ');
    if (instruction === 'FROM') {
      stage = { root: (roots[words[2]] = scratch()), env: {} };
    } else if (instruction === 'WORKDIR') {
      mkdirSync((stage.cwd = join(stage.root, rest)));
    } else if (instruction === 'ENV') {
      for (const [name, value] of words.map((word) => word.split('='))) {
        stage.env[name] = value.replace(/^\//, `${stage.root}/`).replace('$PATH', OUTSIDE_NPM.PATH);
      }
    } else if (instruction === 'COPY') {
      const from = words[0].startsWith('--from=') ? roots[words.shift().slice(7)] : context;
      const target = join(stage.cwd, words.pop());
      for (const source of words.map((word) => join(from, word))) {
        const into = statSync(source).isDirectory() ? target : join(target, basename(source));
        cpSync(source, into, { recursive: true });
      }
    } else if (instruction === 'RUN') {
      await sh(stage.cwd, rest, stage.env);
    } else if (instruction === 'CMD' || instruction === 'HEALTHCHECK') {
      stage[instruction] = JSON.parse(rest.slice(rest.indexOf('[')));
    } else if (instruction === 'VOLUME') {
      expect(statSync(join(stage.root, rest)).uid).toBe(1000);
    } else {
      expect([instruction, rest]).toEqual(['USER', 'node']);
    }
  }
  return stage;
}

test("the Dockerfile's steps give a healthy bot with production dependencies only", async () => {
  const { cwd, env: imageEnv, CMD, HEALTHCHECK } = await replayDockerfile(await freshClone());
  expect(existsSync(join(cwd, 'node_modules/discord.js'))).toBe(true);
  expect(existsSync(join(cwd, 'node_modules/typescript'))).toBe(false);

  await expectFilesBesideBundle(cwd, 'numhop', imageEnv);

  const discord = await openStandIn();
  const env = { ...imageEnv, ...settingsFor(discord), HEALTH_PORT: `${await freePort()}` };
  const healthy = () =>
    execute(HEALTHCHECK[0], HEALTHCHECK.slice(1), { cwd, env }).then(
      () => true,
      () => false,
    );
  expect(await healthy()).toBe(false);

  const bot = spawn(CMD[0], CMD.slice(1), { cwd, env, stdio: 'ignore' });
  onTestFinished(() => void bot.kill('SIGKILL'));
  await expect.poll(healthy, { interval: 500 }).toBe(true);
  await expectWorking(discord);
  bot.kill('SIGTERM');
  expect(await once(bot, 'exit')).toEqual([0, null]);
});
