import fc from 'fast-check';
import { expect, test } from 'vitest';
import { run } from '../support/run-command.js';

const blockOf = ({ text }) => /```\n([^]*?)\n```/.exec(text)[1];

test('the example has its count, its operations and its map', () => {
  const reply = run('maze S..#/.#../...G');
  expect(reply.text).toMatch(/5 operations[^]*Operations: `DDRRR`/);
  expect(blockOf(reply)).toBe('S..#\n*#..\n***G');
  expect(reply.facts).toEqual({
    answer: '5',
    cost: '5',
    steps: 5,
    ways: '3',
    method: 'bfs',
    moves: [...'DDRRR'],
    runs: [
      { move: 'D', times: '2' },
      { move: 'R', times: '3' },
    ],
    path: ['(1, 1)', '(2, 1)', '(3, 1)', '(3, 2)', '(3, 3)', '(3, 4)'],
  });
  const fieldsOfSolve = Object.keys(JSON.parse(JSON.stringify(run('solve 1 3 using +1').facts)));
  expect(Object.keys(reply.facts).sort()).toEqual(fieldsOfSolve.sort());
});

test.each([
  'S..# .#.. ...G',
  ' s..# / .#.. / …g ',
  'A..#\r\n.#..\r\n...B\r\n\r\n',
  '```text\nS..#\n.#..\n...E\n```',
  '```S..#\n.#..\n...G```',
  '\ufeff3 4\nS..#\n.#..\n...G',
  'S . . #\n. # . .\n. . . G',
  'S,.,.,#\n.,#,.,.\n.,.,.,G',
  '"S";".";".";"#"\n".";"#";".";"."\n".";".";".";"G"',
  '["S..#", ".#..", "...G"]',
  "[['S','.','.','#'],['.','#','.','.'],['.','.','.','G']]",
  'Ｓ．．＃／．＃．．／．．．Ｇ',
  'S..# .#../...G break 0',
])('%j is the same map', (map) => {
  expect(blockOf(run(`maze ${map}`))).toBe('S..#\n*#..\n***G');
});

test.each([
  ['S..#/.#./...G', /Row 2, `.#.`, has 3 cells, but row 1 has 4/],
  ['S . G', /two readings/],
  ['S. .#/.. .G', /two readings/],
  ['S #\n# G', /two readings/],
  ['S   .\n.   G', /two readings/],
  ['#####\n#S G#\n#####', /two readings/],
  ['S.A.G', /both `S` and `A`/],
  ['E..G', /both `G` and `E`/],
  ['0010/0100', /digits has two readings/],
  ['S.x/..G', /Row 1 has `X`/],
  ['S../..G diagnol', /`diagnol`/],
  ['.../..G', /no start/],
  ['S../...', /no goal/],
  ['5 5\nS../..G', /size `5 5` does not match/],
  ['S.G break', /`break` cannot be used/],
  ['S.G break 1.5', /`break` cannot be used/],
  ['S.G break -1', /`break` cannot be used/],
  ['S.G break 1 break 2', /`break 2` cannot be used/],
  ['S.G diagonal knight', /`knight` cannot be used/],
  ['``` ```', /Give a map/],
])('%j is refused with its cause', (map, cause) => {
  expect(run(`maze ${map}`)).toMatchObject({ status: 'error', text: expect.stringMatching(cause) });
  expect(run(`maze ${map}`, 'ko').text).toMatch(/[가-힣][^]*S\.\.#/);
});

test.each([
  ['S#./#../..G 대각선', 'DR, DR', 'S#.\n#*.\n..G'],
  ['S.../..../.... ...G KNIGHT', 'DDR, DRR', 'S...\n....\n.1..\n...G'],
  ['S#.#G 부수기 2', 'RRRR', 'SX*XG'],
  ['S#G, break 999999999', 'RR', 'SXG'],
  ['S.G/###/S../G..', 'D', 'S.G\n###\nS..\nG..'],
  ['SG#S/###G', 'D', 'SG#S\n###G'],
])('%s takes %s', (line, operations, map) => {
  const reply = run(`maze ${line}`);
  expect([reply.text, blockOf(reply)]).toEqual([expect.stringContaining(`\`${operations}\``), map]);
});

test('with no path, it shows what the start can reach', () => {
  const reply = run('maze S.#./.##G');
  expect(reply).toMatchObject({ status: 'unreachable', answer: '-1' });
  expect([blockOf(reply), reply.reason]).toEqual([
    'So#.\no##G',
    expect.stringContaining('3 cells'),
  ]);
});

test('a map wider than a phone is cropped, and comes whole as a file', () => {
  const reply = run(`maze S${'.'.repeat(400)}G`);
  expect(blockOf(reply)).toBe(`S${'*'.repeat(31)}`);
  expect(reply.files).toEqual([
    { name: 'operations.txt', text: `${'R'.repeat(401)}\n` },
    { name: 'maze.txt', text: `S${'*'.repeat(400)}G\n` },
  ]);
});

test('a search that passes its memory gives up, and does not say that there is no path', () => {
  const line = `maze S${'#'.repeat(2000)}G break 2000`;
  expect(run(line, 'en', { timeMs: 1e6, memoryBytes: 2 ** 20 }).status).toBe('limit');
});

const STEPS = {
  '': ['D', 'L', 'R', 'U'],
  diagonal: ['D', 'L', 'R', 'U', 'DL', 'DR', 'UL', 'UR'],
  knight: ['DDL', 'DDR', 'DLL', 'DRR', 'ULL', 'URR', 'UUL', 'UUR'],
};

/** Tries every walk that visits no cell twice, one length after another. */
function shortestWalks(rows, option, breaks) {
  let walks = rows.flatMap((text, row) =>
    [...text].flatMap((cell, column) =>
      cell === 'S' ? [{ row, column, moves: [], seen: [`${row} ${column}`], broken: 0 }] : [],
    ),
  );
  while (walks.length > 0) {
    const arrived = walks.filter(({ row, column }) => rows[row][column] === 'G');
    if (arrived.length > 0) return arrived.map(({ moves }) => moves.join(' ')).sort();
    walks = walks.flatMap((walk) =>
      STEPS[option].flatMap((name) => {
        const count = (letter) => name.split(letter).length - 1;
        const row = walk.row + count('D') - count('U');
        const column = walk.column + count('R') - count('L');
        const cell = rows[row]?.[column];
        const broken = walk.broken + (cell === '#');
        if (!cell || broken > breaks || walk.seen.includes(`${row} ${column}`)) return [];
        const seen = [...walk.seen, `${row} ${column}`];
        return [{ row, column, broken, seen, moves: [...walk.moves, name] }];
      }),
    );
  }
  return [];
}

test('on any small map, the path is the first of the shortest, and all of them are counted', () => {
  const cells = fc.array(fc.constantFrom(...'........#####SG'), { minLength: 10, maxLength: 10 });
  const options = fc.constantFrom(...Object.keys(STEPS));
  fc.assert(
    fc.property(
      cells,
      fc.constantFrom(2, 3, 4, 6),
      options,
      fc.nat(2),
      (inner, width, option, breaks) => {
        const rows = `S${inner.join('')}G`.match(new RegExp(`.{${width}}`, 'g'));
        const walks = shortestWalks(rows, option, breaks);
        const { moves, ways = '0' } = run(`maze ${rows.join('/')} ${option} break ${breaks}`);
        expect([moves?.join(' '), ways]).toEqual([walks[0], `${walks.length}`]);
      },
    ),
    { numRuns: 400 },
  );
});

test('with no path, the walls that can be broken count as reached', () => {
  expect(run('maze S###G break 2').text).toMatch(/can reach 3 cells[^]*SXX#G/);
});

test.each([
  ['부수기 1개', 2],
  ['벽 1개 부수기', 2],
  ['벽 부수기 1', 2],
  ['대각선 이동 허용', 1],
])('the Korean option %s is read', (option, steps) => {
  expect(run(`maze S#/#G ${option}`).steps).toBe(steps);
});
