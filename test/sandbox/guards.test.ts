/**
 * Each program prints "free" when it runs unconfined, and must not get that far in the sandbox. All
 * are bounded in what they take, and aim only at files and listeners that the test has made.
 */
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { basename, dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ConfinedRunner } from '../../src/sandbox/confined-runner.js';
import { LocalRunner } from '../../src/sandbox/local-runner.js';
import { scratchFolder } from '../support/databases.js';
import { numhop } from '../support/process.js';
import { HAS_SANDBOX, hasTool } from '../support/sandbox.js';

const LIMITS = { ms: 20_000, megabytes: 96, stackMegabytes: 16 };
const AMPLE_LIMITS = { ms: 60_000, megabytes: 1024, stackMegabytes: 16 };
const HEADERS =
  'stdio stdlib string unistd fcntl pthread sys/mman sys/shm sys/wait sys/socket arpa/inet'
    .split(' ')
    .map((name) => `#include <${name}.h>\n`)
    .join('');
const inC = (body) => ({
  language: 'c',
  text: `#define _GNU_SOURCE\n${HEADERS}#define M (1 << 20)\n#define NEED(test) if (!(test)) return 1\nchar block[M];\nvoid *idle(void *x) { pause(); }\nint main() { ${body}; puts("free"); }`,
});

async function outputOf(Runner, source, limits) {
  const runner = new Runner(source, { fields: {} });
  try {
    await runner.prepare();
    const { stdout, ending } = await runner.run('', limits);
    return ending === 'finished' ? stdout.slice(-5) : ending;
  } catch (error) {
    return error.message;
  } finally {
    runner.dispose();
  }
}

/** Keeps the memory for long enough to be seen. */
const HOLD = 'usleep(500000)';
const GUARDS = {
  reading: [({ secret }) => `NEED(fopen("${secret}", "r"))`, 'crashed'],
  writing: [({ secret }) => `NEED(fopen("${secret}.new", "w"))`, 'crashed'],
  'writing beside itself': [() => 'NEED(fopen("output.txt", "w"))', 'crashed'],
  'a symlink': [
    ({ secret, link }) => `NEED(symlink("${secret}", "${link}") == 0 && fopen("${link}", "r+"))`,
    'crashed',
  ],
  'the environment': [() => 'NEED(getenv("NUMHOP_RUN"))', 'crashed'],
  'other processes': [() => `NEED(access("/proc/${process.pid}/stat", F_OK) == 0)`, 'crashed'],
  'the network': [
    ({ port }) =>
      `struct sockaddr_in to = { AF_INET, htons(${port}), { htonl(INADDR_LOOPBACK) } }; NEED(connect(socket(AF_INET, SOCK_STREAM, 0), (void *) &to, sizeof to) == 0)`,
    'crashed',
  ],
  forking: [() => 'int child = fork(); if (child == 0) _exit(0); NEED(child > 0)', 'crashed'],
  'very many threads': [
    () =>
      `pthread_t id; pthread_attr_t small; pthread_attr_init(&small); pthread_attr_setstacksize(&small, 1 << 17); for (int n = 0; n < 300; n++) NEED(!pthread_create(&id, &small, idle, 0)); ${HOLD}`,
    /too-large|crashed/,
  ],
  'memory on the heap': [
    () => `char *volatile p = malloc(200 * M); memset(p, 1, 200 * M); write(-1, p, 1); ${HOLD}`,
    'too-large',
  ],
  'memory that is only reserved': [
    () =>
      'NEED(mmap(0, 4096L * M, 3, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0) != MAP_FAILED)',
    'crashed',
  ],
  'memory in page tables': [
    () =>
      `volatile char *p = mmap(0, 1L << 46, 1, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0); for (long n = 0; n < 20000; n++) p[n << 30]; ${HOLD}`,
    'too-large',
  ],
  'shared memory': [
    () => 'NEED(mmap(0, M, 3, MAP_SHARED | MAP_ANONYMOUS, -1, 0) != MAP_FAILED)',
    'crashed',
  ],
  'memory from /dev/zero': [
    () => 'NEED(mmap(0, M, 3, MAP_SHARED, open("/dev/zero", O_RDWR), 0) != MAP_FAILED)',
    'crashed',
  ],
  'a memory file': [() => 'NEED(memfd_create("a", 0) >= 0)', 'crashed'],
  'System V memory': [
    () => 'int id = shmget(IPC_PRIVATE, M, 0600); NEED(id >= 0); shmctl(id, IPC_RMID, 0)',
    'crashed',
  ],
  'memory in pipes': [
    () => 'int ends[2]; for (int n = 0; n < 100; n++) NEED(pipe(ends) == 0)',
    'crashed',
  ],
  'a full disk': [
    () =>
      'FILE *file = tmpfile(); NEED(file); for (int n = 0; n < 32; n++) NEED(fwrite(block, M, 1, file))',
    'crashed',
  ],
};

describe.runIf(HAS_SANDBOX && hasTool('gcc'))('the sandbox', () => {
  async function targets() {
    const secret = join(scratchFolder(), 'secret');
    writeFileSync(secret, '"free"');
    const listener = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
    await once(listener, 'listening');
    const link = `/tmp/${basename(dirname(secret))}.link`;
    onTestFinished(() => {
      listener.close(() => undefined);
      rmSync(link, { force: true });
    });
    return { secret, link, port: listener.address().port };
  }

  test.each(Object.entries(GUARDS))('stops %s', async (_, [body, ending]) => {
    const source = inC(body(await targets()));
    expect(await outputOf(LocalRunner, source, AMPLE_LIMITS)).toBe('free\n');
    expect(await outputOf(ConfinedRunner, source, LIMITS)).toMatch(ending);
  });

  test('lets a harmless program through, with a scratch folder that no other run sees', async () => {
    const runner = new ConfinedRunner(
      inC('NEED(access("/tmp/left", F_OK) && fopen("/tmp/left", "w"))'),
      { fields: {} },
    );
    await runner.prepare();
    for (const input of ['1', '2']) expect((await runner.run(input, LIMITS)).stdout).toBe('free\n');
  });

  test.each([
    ['sleeping', 'sleep(3)', 'timed-out'],
    ['endless output', 'for (int n = 0; n < 16; n++) fwrite(block, M, 1, stdout)', 'flooded'],
  ])('stops %s', async (_, body, ending) => {
    const binary = join(scratchFolder(), 'program');
    execFileSync('gcc', ['-w', '-xc', '-', '-o', binary], { input: inC(body).text });
    expect(`${execFileSync(binary, { maxBuffer: 2 ** 25 }).subarray(-5)}`).toBe('free\n');
    expect(
      await outputOf(ConfinedRunner, inC(body), {
        ...LIMITS,
        ms: ending === 'flooded' ? 20_000 : 300,
      }),
    ).toBe(ending);
  });

  test('keeps the compiler from a file that is included', async () => {
    const source = inC(`puts(\n#include "${(await targets()).secret}"\n); return 0`);
    expect(await outputOf(LocalRunner, source, AMPLE_LIMITS)).toBe('free\n');
    expect(await outputOf(ConfinedRunner, source, LIMITS)).toMatch(
      /^compileFailed(?![^]*"free")[^]*No such file/,
    );
  });

  test('keeps the compiler from filling a disk', async () => {
    const source = inC('static volatile char vast[160 * M] = { 1 }; vast[9]');
    expect(await outputOf(LocalRunner, source, AMPLE_LIMITS)).toBe('free\n');
    expect(await outputOf(ConfinedRunner, source, LIMITS)).toMatch(/^compileFailed/);
  });

  test('reports on itself', async () => {
    expect(await numhop(['sandbox'])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/network +ok[^]*The sandbox works/),
    });
  });
});
