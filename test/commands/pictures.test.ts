import { expect, test } from 'vitest';
import { COMMANDS, WORKS } from '../../commands/index.js';
import { runJob } from '../../src/app/job.js';
import { parseRequest } from '../../src/app/request.js';
import { AMPLE } from '../support/budgets.js';
import { run } from '../support/run-command.js';

function filesOf(name, text, display) {
  const { request } = parseRequest(COMMANDS, name, text, 'en');
  return runJob(WORKS, {
    work: { name },
    request,
    locale: 'en',
    limits: AMPLE,
    fileBytes: 1e7,
    display,
  }).reply.files;
}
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

test('each state is drawn on the level of its distance', () => {
  const svg = pictureOf('explain', '1697 5 17');
  const levels = textsOf(svg, 'level');
  expect(textsOf(svg, 'state').length).toBeGreaterThan(20);
  for (const { y, text } of textsOf(svg, 'state'))
    expect(levels.find((level) => level.y === y).text).toBe(run(`judge 1697 5 ${text}`).answer);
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
