import { expect, test } from 'vitest';
import { COMMANDS, WORKS } from '../../commands/index.js';
import { runJob } from '../../src/app/job.js';
import { parseRequest } from '../../src/app/request.js';
import { workerThreads } from '../../src/app/lanes/threads.js';
import { plain } from '../../src/view/render.js';
import { AMPLE } from '../support/budgets.js';
import { fromRoot } from '../support/process.js';
import { run } from '../support/run-command.js';
import { SWEEP } from '../support/sweep.js';

function jobOf(name, text, display, locale = 'en') {
  const { request } = parseRequest(COMMANDS, name, text, 'en');
  return { work: { name }, request, locale, limits: AMPLE, fileBytes: 1e7, display };
}
const filesOf = (...asked) => runJob(WORKS, jobOf(...asked)).reply.files;
const pictureOf = (name, text, picture = 'svg') =>
  Buffer.from(filesOf(name, text, { picture }).find((file) => file.name.endsWith(picture)).content);
const textsOf = (svg, kind) =>
  [
    ...`${svg}`.matchAll(
      new RegExp(`<text [^>]*y="([\\d.]+)"[^>]*class="${kind}"[^>]*>([^<]*)`, 'g'),
    ),
  ].map(([, y, text]) => ({ y, text }));

test.each(['1697 5 17', '13549 5 17', '1963 1033 8179', '14226 18', '5 17 using Down: -1, +1, *2'])(
  'the marked path of %s is the one found',
  (line) => {
    const marked = textsOf(pictureOf('explain', line), 'path').map(({ text }) => text);
    expect(marked).toEqual(run(`explain ${line}`).path.map((state) => state.replaceAll(' ', '')));
  },
);

test.each([
  ['1697 5 17', (state) => `judge 1697 5 ${state}`],
  ['13549 5 17', (state) => `judge 13549 5 ${state}`],
  ['1 19 using +1 cost 2, *2 cost 3', (state) => `solve 1 ${state} using +1 cost 2, *2 cost 3`],
  ['1 6 using +1 cost 5, *2 cost 5', (state) => `solve 1 ${state} using +1 cost 5, *2 cost 5`],
  ['1 1025 using *2 cost 0, +1', (state) => `solve 1 ${state} using *2 cost 0, +1`],
])('each state of %s is drawn on the row of its least cost', (line, lineFor) => {
  const svg = pictureOf('explain', line);
  const levels = textsOf(svg, 'level');
  const states = [...textsOf(svg, 'state'), ...textsOf(svg, 'path')];
  expect(states.length).toBeGreaterThan(4);
  for (const { y, text } of states)
    expect([text, levels.find((level) => level.y === y)?.text]).toEqual([
      text,
      run(lineFor(text)).cost,
    ]);
});

test.each([
  ['1 using *2, /3 in 0..99', 'en', ['Distance from 1', 'value', 'moves', 'unreachable']],
  ['1 using *2 cost 2, /3 in 0..99', 'en', ['cost']],
  ['(a=0, b=0) using (a+2, b), (a, b+1) in 0..5', 'en', ['a', 'b', 'moves', 'unreachable']],
  ['1 using *2, /3 in 0..99', 'ko', ['1에서의 거리', '값', '이동 횟수', '도달 불가']],
])('the map of %s has a title, axes and a key in %s', (line, locale, words) => {
  const { content } = filesOf('map', line, { picture: 'svg' }, locale)[0];
  for (const word of words) expect(`${Buffer.from(content)}`).toContain(`>${word}</text>`);
});

test.runIf(SWEEP)('a worker thread gives back the memory of its pictures', async () => {
  const threads = await workerThreads(fromRoot('dist/worker.cjs'), 'quick');
  const job = jobOf('explain', 'calc 500', { picture: 'png' });
  const draw = async (count) => {
    for (let drawn = 0; drawn < count; drawn++) {
      const [{ reply }] = await threads.run([job], new AbortController().signal);
      expect(reply.files.at(-1).name).toBe('tree.png');
    }
    return process.memoryUsage.rss() / 2 ** 20;
  };
  const before = await draw(4);
  // Each picture has over 2 MiB of pixels, so keeping them all would take more than 60 MiB.
  expect((await draw(30)) - before).toBeLessThan(30);
  await threads.close();
});

test('where the picture is shown in the message, the text does not repeat it', () => {
  const textWith = (display) =>
    plain(...runJob(WORKS, jobOf('explain', '1697 5 17', display)).reply.lines);
  const beside = textWith({ picture: 'svg', showsPictures: true });
  expect(beside).toContain('5 -> 17 in 4 operations');
  expect(beside).toContain('Operations:');
  expect(beside.split('\n').length).toBeLessThan(7);
  expect(textWith({ picture: 'svg' })).toContain('Search tree');
});

test.each(['1 using *2, /3 in 0..99', '14867 3 7'])(
  'the map of %s shows what cannot be reached',
  (line) => {
    const count = (kind) => `${pictureOf('map', line)}`.split(`class="${kind}"`).length - 1;
    const { reachable, unreachable } = run(`map ${line}`);
    expect([count('reached'), count('unreachable')]).toEqual([reachable, unreachable]);
  },
);

test('a PNG is as wide as the SVG, and the three main commands have none', () => {
  const png = pictureOf('explain', 'calc 53676', 'png');
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 720]);
  expect(filesOf('calc', '10', { picture: 'png' })).toEqual([]);
});

test('on a phone, a long trace comes whole as a file', () => {
  const [{ content }] = filesOf('calc', '53676', { shortTraces: true });
  expect(content.trim().split('\n')).toHaveLength(run('calc 53676').steps + 1);
});
