/** The commands that take a problem about a grid or a graph. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMANDS, WORKS } from '../../commands/index.js';
import { runJob } from '../../src/app/job.js';
import { parseRequest } from '../../src/app/request.js';
import { catalogueRef, TOPIC_TITLES, topicIn, waveProblemOf } from '../../src/problems/index.js';
import { WAVE_ENTRIES } from '../../src/problems/catalogue.js';
import { plain } from '../../src/view/index.js';
import { ample, AMPLE } from '../support/budgets.js';
import { group } from '../support/classes.js';
import { numhop } from '../support/process.js';
import { run } from '../support/run-command.js';
import { SWEEP } from '../support/sweep.js';

const blocksOf = ({ text }) => [...text.matchAll(/```\n([^]*?)\n```/g)].map(([, block]) => block);
const SAMPLE = '4 5 / 11100 / 10101 / 10111 / 11001';

function explained(text, display = { picture: 'svg' }) {
  const { request } = parseRequest(COMMANDS, 'explain', text, 'en', Infinity);
  const job = { work: { name: 'explain' }, request, locale: 'en', limits: AMPLE, fileBytes: 1e7 };
  const { reply, error } = runJob(WORKS, { ...job, display });
  if (error) throw error;
  const svg = `${Buffer.from(reply.files.find(({ name }) => name === 'wave.svg').content)}`;
  return { text: plain(...reply.lines), svg };
}

test.each(WAVE_ENTRIES.map(({ id }) => id))('%s works in /judge, /check and /explain', (id) => {
  const problem = waveProblemOf(catalogueRef(id));
  const maker = problem.inputs(5, ample());
  const inputs = [
    problem.read(problem.listing.example)[0],
    maker.random('small'),
    ...maker.tricky().flatMap(({ cases }) => cases),
  ]
    .filter((input) => input !== undefined)
    .filter((input) => problem.write([input]).length < 5000);
  for (const [at, input] of inputs.entries()) {
    const [solved] = problem.solve([input], ample());
    const line = problem.lineFor(solved);
    const reply = run(`judge ${line}`, at % 2 ? 'ko' : 'en');
    expect([reply.answer, reply.text.length <= 2000], line).toEqual([solved.expected, true]);
    // An output of several lines comes first. It is exact, and so may be wider than a phone.
    const blocks = blocksOf(reply);
    const diagrams = blocks.slice(blocks.length > 1 && blocks[0] === solved.expected ? 1 : 0);
    expect(diagrams.length, line).toBeGreaterThan(0);
    for (const block of diagrams) expect(block, line).toMatch(/^([ -~]{0,32}(\n|$))+$/);
    expect(explained(line).svg, line).not.toMatch(/NaN|undefined|Infinity/);
    if (at > 1) continue;
    const typed = solved.expected.replaceAll('\n', ' / ');
    expect(run(`check ${line} = ${typed}`).verdict, line).toBe('accepted');
    expect(run(`check ${line} = 987`).verdict, line).toBe('rejected');
  }
});

test.each([
  [`2178 ${SAMPLE}`, ['S**##\n.#*#.\n.#***\n..##G']],
  ['7576 3 2 / 1 0 -1 / 0 -1 0', ['0 1 #\n1 # !']],
  ['4963 3 2 / 1 0 1 / 0 1 0 / 0 0', ['A#A\n#A#']],
  ['2206 2 3 / 010 / 110', ['SX*\n##G']],
  ['2606 4 / 2 / 1 3 / 3 4', ['1\n+- 3\n  +- 4\n-: 2']],
])('/judge %s shows why', (line, blocks) => {
  expect(blocksOf(run(`judge ${line}`))).toEqual(blocks);
});

test('/explain has the distances as text and in its picture, with the path', () => {
  const { text, svg } = explained(`2178 ${SAMPLE}`);
  expect(text).toContain('0 1 2 # #\n  1 # 3 # 7\n  2 # 4 5 6\n  3 4 # # 7');
  const numbers = [...svg.matchAll(/class="cell"[^>]*>(\d+)/g)].map(([, number]) => number);
  expect(numbers.join('')).toBe('0121372456347');
  expect(/class="path" points="([^"]*)/.exec(svg)[1].split(' ')).toHaveLength(8);
  const beside = explained('2178', { picture: 'svg', showsPictures: true }).text;
  expect(beside.split('\n')).toEqual([
    'Maze (boj-2178)',
    'Judge output: `8`',
    expect.stringContaining('sample'),
  ]);
});

test('a large board is cropped in text, and scaled in a picture', () => {
  const board = (side) => `${side} ${side} ${`${'1'.repeat(side)} `.repeat(side)}`;
  expect(run(`judge 2178 ${board(70)}`).text).toContain('rows 1-24 and columns 1-32 of 70 × 70');
  expect(explained(`2206 ${board(300).replace(/\b1+\b/g, '0'.repeat(300))}`).svg).toContain(
    'One square is 3 × 3 cells',
  );
});

test('/check names a mistake that gives the same output, and hides the right one', () => {
  expect(run(`check 2178 ${SAMPLE} = 7`).text).toMatch(
    /Too low[^]*moves are counted[^]*\|\|`8`\|\|/,
  );
  expect(run(`check 2178 ${SAMPLE} = 1`).text).not.toContain('Perhaps');
  expect(run(`judge 2178 ${SAMPLE} ans: 8`).verdict).toBe('accepted');
  expect(run(`check 2178 ${SAMPLE}`).status).toBe('error');
});

test('a path across cells that have no number is drawn unbroken', () => {
  // The bridge has two cells of land, and only they have a letter that needs a disc behind it.
  expect(explained('2146').svg.match(/<circle/g)).toHaveLength(2);
});

test.for(WAVE_ENTRIES)(
  'every command takes $id, or refuses it plainly',
  async ({ id, example }, { skip }) => {
    skip(!SWEEP && id !== 'leetcode-1926');
    const { boss } = await group();
    const statusOf = async (line) => {
      const { status, text } = await boss.say(line);
      expect(text, line).not.toMatch(/undefined|NaN|\[object/);
      return status === 'error' ? text : 'taken';
    };
    for (const name of ['judge', 'explain', 'problem', 'cases', 'challenge'])
      expect(await statusOf(`${name} ${id}`), name).toBe('taken');
    expect(await statusOf(`assign ${id} by friday`)).toBe('taken');
    for (const line of [`duel ${id}`, `map ${id}`, `learn ${id} ${example}`])
      expect(await statusOf(line), line).toContain('about a grid or a graph');
  },
);

test('a number that two judges share is asked about', () => {
  const { status, text } = run('judge 1926');
  expect([status, text]).toEqual(['error', expect.stringMatching(/`leetcode-1926` or `boj-1926`/)]);
});

test('every title of a topic can be typed back', () => {
  for (const [topic, title] of Object.values(TOPIC_TITLES).flatMap(Object.entries))
    expect([topicIn(title), topicIn(topic)]).toEqual([topic, topic]);
});

test('the terminal takes a board or a maze from a pipe or a file', async () => {
  const input = '2 2\r\n11\r\n01\r\n';
  const prepare = (folder) => writeFileSync(join(folder, 'map.txt'), '\ufeffS#\r\n#G\r\n');
  const [judged, bad, piped, named] = await Promise.all([
    numhop(['judge', '2178'], { input }),
    numhop(['judge', '2178'], { input: '2 2\n11\n0' }),
    numhop(['maze', 'break', '1', '--json'], { input: 'S#\n#G\n' }),
    numhop(['maze', 'map.txt', 'diagonal', '--json'], { prepare }),
  ]);
  expect([judged.stdout, bad.code]).toEqual(['3\n', 2]);
  expect([piped, named].map(({ stdout }) => JSON.parse(stdout).moves)).toEqual([
    ['D', 'R'],
    ['DR'],
  ]);
});
