/**
 * Each attempt of programs/guards/attempts.c succeeds when it runs unconfined, and must fail in the
 * sandbox. All are bounded in what they take, and aim only at what the test has made.
 */
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { ConfinedRunner, LocalRunner, sourceFromText } from '../../src/sandbox/index.js';
import { numhop } from '../support/process.js';
import { HAS_SANDBOX } from '../support/sandbox.js';
import { SWEEP } from '../support/sweep.js';
import { canRun, LIMITS, ready, runAll, sourceOf } from './support.js';

const TIGHT = { ms: 20_000, megabytes: 96, stackMegabytes: 16 };
const AMPLE = { ms: 60_000, megabytes: 1024, stackMegabytes: 16 };
/** The attempt was refused, so the program gave up. */
const REFUSED = { ending: 'crashed', how: 1 };
const TOO_LARGE = { ending: 'too-large' };
const FREE = { ending: 'finished', stdout: 'free\n' };

const GUARDS = {
  readSecret: REFUSED,
  writeBesideSecret: REFUSED,
  writeBesideItself: REFUSED,
  followLink: REFUSED,
  readEnvironment: REFUSED,
  seeOtherProcess: REFUSED,
  connectToListener: REFUSED,
  startProcess: REFUSED,
  start300Threads: REFUSED,
  fillHeap: TOO_LARGE,
  fillHeapAfterFirstThread: TOO_LARGE,
  reserveOnly: REFUSED,
  reserveThenProtect: REFUSED,
  fillPageTables: REFUSED,
  mapShared: REFUSED,
  mapDevZero: REFUSED,
  makeMemoryFile: REFUSED,
  makeSystemVMemory: REFUSED,
  makePipes: REFUSED,
  fillDisk: { ending: 'crashed' },
  limitSupervisor: REFUSED,
  slowSupervisor: REFUSED,
  openSupervisorsPipe: REFUSED,
  ...(process.getuid?.() === 0 && { ownDevNull: REFUSED }),
};

describe.runIf(HAS_SANDBOX)('the sandbox', () => {
  const listener = createServer((socket) => socket.destroy());
  let folder;
  let confined;
  let unconfined;
  const secret = () => join(folder, 'secret');
  const inputFor = (attempt) =>
    [attempt, secret(), `/tmp/${basename(folder)}.link`, listener.address().port, process.pid].join(
      ' ',
    );

  beforeAll(async () => {
    // Anyone may use these, so that it is the sandbox and not their permissions that keeps a program out.
    folder = mkdtempSync(join(tmpdir(), 'numhop-test-'));
    writeFileSync(secret(), '"free"');
    for (const path of [folder, secret()]) chmodSync(path, 0o777);
    await once(listener.listen(0, '127.0.0.1'), 'listening');
    vi.stubEnv('LC_SECRET', 'secret');
    confined = new ConfinedRunner(sourceOf('guards/attempts.c'));
    unconfined = new LocalRunner(confined.source);
    await Promise.all([confined.prepare(), unconfined.prepare()]);
  });

  afterAll(() => {
    confined.dispose();
    unconfined.dispose();
    listener.close();
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });

  /** The attempt stands between two harmless cases, which share its sandbox if they can. */
  async function amongOthers(attempt, limits = TIGHT) {
    const [before, run, after] = await runAll(
      confined,
      ['nothing', attempt, 'nothing'].map(inputFor),
      limits,
    );
    expect([before, after]).toMatchObject([FREE, FREE]);
    return run;
  }

  test.each(Object.entries(GUARDS))(
    'stops %s, alone and among other cases',
    async (attempt, stopped) => {
      expect(await unconfined.run(inputFor(attempt), AMPLE)).toMatchObject(FREE);
      expect(await confined.run(inputFor(attempt), TIGHT)).toMatchObject(stopped);
      expect(await amongOthers(attempt)).toMatchObject(stopped);
    },
  );

  test('stops a program that sleeps, and one that floods', async () => {
    expect((await amongOthers('sleepAWhile', { ...TIGHT, ms: 300 })).ending).toBe('timed-out');
    expect((await amongOthers('flood')).ending).toBe('flooded');
  });

  test('lets 120 threads with small stacks start', async () => {
    expect(await amongOthers('start120Threads')).toMatchObject(FREE);
  });

  test('measures even the shortest run, and counts scratch files', async () => {
    const run = await amongOthers('nothing');
    expect(run.cpuMs).toBeGreaterThan(0);
    expect(run.megabytes).toBeGreaterThan(0.3);
    expect((await amongOthers('writeScratchFile')).megabytes).toBeGreaterThan(7);
  });

  test('sees memory after the first thread has ended, for a trusted program too', async () => {
    expect(await unconfined.run(inputFor('fillHeapAfterFirstThread'), TIGHT)).toMatchObject(
      TOO_LARGE,
    );
  });

  test('lets no case see what an earlier one left behind', async () => {
    const traces = ['none', 'file', 'mode', 'time', 'input', 'none'];
    const runs = await runAll(await ready('guards/leaves-traces.c'), traces);
    expect(runs.map(({ stdout }) => stdout)).toEqual(traces.map(() => 'fresh\n'));
  });

  test('keeps the compiler from a file that is included', async () => {
    const source = sourceFromText('c', `int main() { puts(\n#include "${secret()}"\n); }`);
    expect(await (await ready(source, undefined, LocalRunner)).run('', AMPLE)).toMatchObject(FREE);
    await expect(ready(source)).rejects.toThrow(/^compileFailed(?![^]*"free")[^]*No such file/);
  });

  test.runIf(SWEEP)('keeps the compiler from filling a disk', async () => {
    const source = sourceOf('guards/vast-binary.c');
    expect(await (await ready(source, undefined, LocalRunner)).run('', AMPLE)).toMatchObject(FREE);
    await expect(ready(source)).rejects.toThrow(/^compileFailed/);
  });

  test.runIf(SWEEP)('reports on itself', async () => {
    expect(await numhop(['sandbox'])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/network +ok[^]*The sandbox works/),
    });
  });
});

describe.runIf(HAS_SANDBOX && canRun('Main.java'))('Java cases that share a JVM', () => {
  test('each start with fresh static fields and streams, even after System.exit', async () => {
    const runs = await runAll(await ready('guards/static-fields.java'), ['close', 'exit', 'close']);
    expect(runs).toMatchObject(Array(3).fill({ ending: 'finished', stdout: '1\n', shared: true }));
  });

  test.runIf(SWEEP).each([
    ['crash', { ending: 'crashed', stderr: expect.stringContaining('IndexOutOfBounds') }],
    ['fail', { ending: 'crashed', how: 3 }],
    ['memory', TOO_LARGE],
    ['loop', { ending: 'timed-out' }],
  ])(
    'are held to their limits, and one that fails by "%s" is run alone',
    async (action, expected) => {
      const runner = await ready('guards/static-fields.java');
      const runs = await runAll(runner, ['close', action, 'close'], { ...LIMITS, ms: 2500 });
      expect(runs).toMatchObject([{ stdout: '1\n' }, expected, { stdout: '1\n' }]);
      expect(runs[1].shared).toBeUndefined();
    },
  );

  test('are not those of a program that could leave something in the JDK', async () => {
    const runs = await runAll(await ready('guards/properties.java'), ['', '']);
    expect(runs.map(({ stdout, shared }) => [stdout, shared])).toEqual(
      Array(2).fill(['fresh\n', undefined]),
    );
  });
});

describe.runIf(HAS_SANDBOX && canRun('a.py'))(
  'Python cases that are forked from one interpreter',
  () => {
    const FRESH = { ending: 'finished', stdout: 'fresh\n' };

    test('each start afresh, even after one has left a file', async () => {
      const runner = await ready('guards/forked-cases.py');
      expect(await runAll(runner, ['none', 'exit', 'none'])).toMatchObject(
        Array(3).fill({ ...FRESH, shared: true }),
      );
      expect(await runAll(runner, ['none', 'file', 'none'])).toMatchObject(Array(3).fill(FRESH));
    });

    // If one of these succeeded in a forked case, that case would count as finished.
    test.each([
      ['fork', REFUSED],
      ['memory file', REFUSED],
      ['parent', REFUSED],
      ['memory', TOO_LARGE],
      ['flood', { ending: 'flooded' }],
      ['loop', { ending: 'timed-out' }],
    ])('are stopped at "%s"', async (action, stopped) => {
      const runner = await ready('guards/forked-cases.py');
      const runs = await runAll(runner, ['none', action, 'none'], {
        ...TIGHT,
        ms: action === 'loop' ? 600 : TIGHT.ms,
      });
      expect(runs).toMatchObject([FRESH, stopped, FRESH]);
    });
  },
);
