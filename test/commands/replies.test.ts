import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { trickyCases } from '../../src/problems/numbers/inputs/cases.js';
import { PUZZLES } from '../../src/problems/catalogue.js';
import { writeCases } from '../../src/problems/numbers/judge-input.js';
import { fit, withoutFiles } from '../../src/view/fit.js';
import { markdown } from '../../src/view/render.js';
import { AMPLE, ample } from '../support/budgets.js';
import { run } from '../support/run-command.js';
import { runs, scaled, SWEEP } from '../support/sweep.js';

/** Small enough that random rules give up soon. */
const TIGHT = { ...AMPLE, memoryBytes: 2 ** 20 };

function expectFits(line, locale, limits = AMPLE) {
  const reply = run(line, locale, limits);
  const { text, files } = reply;
  expect(
    (files.length > 0 ? markdown(...withoutFiles(reply.reply, locale).lines) : text).length,
    line,
  ).toBeLessThanOrEqual(2000);
  expect(text.isWellFormed()).toBe(true);
  expect(text).not.toMatch(/undefined|NaN|\[object/);
  if (locale === 'ko') expect(text).toMatch(/[가-힣]/);
  expect(new Set(files.map(({ name }) => name)).size).toBe(files.length);
  expect(files.length).toBeLessThanOrEqual(10);
  for (const file of files) expect(Buffer.byteLength(file.text)).toBeLessThanOrEqual(10 * 2 ** 20);

  // Code blocks are closed and, but for the names in a tree, ASCII, and outside code nothing could be a mention.
  const pieces = text.split('```');
  expect(pieces.length % 2).toBe(1);
  pieces.forEach((piece, index) => {
    if (index % 2 === 1) expect(piece.replace(/\+- [^`\n]*/g, '')).toMatch(/^[\n -_a-~]*$/);
    else expect(piece.replace(/`[^`\n]+`/g, '')).not.toMatch(/[`@]/);
  });
  return reply;
}

const wideMove = fc
  .tuple(
    fc.constantFrom(
      '',
      '아주 긴 이름을 가진 연산입니다 정말로요: ',
      'TwelveLetter: ',
      '𝒳𝒳𝒳𝒳𝒳𝒳𝒳𝒳𝒳𝒳𝒳𝒳: ',
    ),
    fc.constantFrom('+1', '+1', '-1', '*2', '/3', '*10', 'x+1e98', '*1e99+1', 'x-1e999+1e999+1'),
    fc.constantFrom('', '', ' if x%7!=3 or x>1234567890123456789', ' cost 999999999'),
  )
  .map((parts) => parts.join(''));

const wideRules = fc
  .tuple(
    fc.constantFrom('0', '1', '3^209', '-3^209'),
    fc.constantFrom('+0', '+7', '+333', '+2500', '*0+7^118', '*0-1'),
    fc.array(wideMove, { minLength: 1, maxLength: 16 }),
    fc.constantFrom('', ' in -7^119..7^119'),
  )
  .map(
    ([start, change, moves, range]) =>
      `${start} ${start}${change} using ${moves.join(',')}${range}`,
  );

const hostile = fc
  .array(
    fc.oneof(
      fc.constantFrom(
        '`',
        '```',
        '@everyone',
        '<@1>',
        '||',
        '\n',
        '\u001b[2J',
        '😀',
        ' = ',
        '9'.repeat(900),
      ),
      fc.string(),
    ),
  )
  .map((parts) => parts.join(''));

describe.each(['en', 'ko'])("in %s, replies fit Discord's limits", (locale) => {
  test('for help, and for the rules, cases and tricky inputs of every puzzle', () => {
    for (const { name } of COMMANDS)
      expect(expectFits(`help ${name}`, locale)).toMatchObject({ status: 'ok', files: [] });
    for (const [index, puzzle] of PUZZLES.entries()) {
      expect(expectFits(`judge ${puzzle.id}`, locale).status).toBe('ok');
      // In a sweep, the two languages share the puzzles out.
      if (index > 2 && !(SWEEP && index % 2 === Number(locale === 'ko'))) continue;
      expect(expectFits(`cases ${puzzle.id}`, locale).files).toHaveLength(1);
      for (const { cases } of trickyCases(puzzle, ample()).slice(-2)) {
        const question = `${puzzle.id} ${writeCases(puzzle, cases)}`;
        // A judge's longest list does not fit in a Discord option.
        if (question.length > 5990) continue;
        for (const line of [`judge ${question}`, `explain ${question}`, `check ${question} = 77`]) {
          expect(expectFits(line, locale).status).toMatch(/^(solved|unreachable)$/);
        }
      }
    }
  });

  test('for the widest inputs of the catalogue', () => {
    const many = `boj-9019 600 ${'1234 777 '.repeat(600)}`;
    const lines = [
      'atob 1 2^332',
      'fourops 3 3*2^330',
      'explain atob 3^100 3^100*2^170',
      `judge ${many}`,
    ];
    for (const line of [...lines, `check ${many} = L`, 'explain fourops 3^209 2^331']) {
      expect(expectFits(line, locale).status).toBe('solved');
    }
  });

  test('for random rules with wide numbers and long names', () => {
    const commands = fc.constantFrom(
      ['solve', ''],
      ['explain', ''],
      ['check', ' = 1'],
      ['check', ' = #1 #1'],
    );
    const statuses = new Set();
    fc.assert(
      fc.property(commands, wideRules, ([name, answer], rules) => {
        statuses.add(expectFits(`${name} ${rules}${answer}`, locale, TIGHT).status);
      }),
      runs(scaled(80)),
    );
    expect([...statuses]).toEqual(expect.arrayContaining(['solved', 'unreachable', 'limit']));
  });

  test('for hostile text', () => {
    const starts = [
      ...COMMANDS.filter((command) => command.run).map(({ name }) => name),
      'solve 1 2 using',
      'check atob 1 2 =',
      'cases atob',
    ];
    fc.assert(
      fc.property(fc.constantFrom(...starts), hostile, (start, text) => {
        expectFits(`${start} ${text}`, locale, TIGHT);
      }),
      runs(scaled(500)),
    );
  });
});

test('a block is cut only when it must be, and then accounts for every line', () => {
  fc.assert(
    fc.property(fc.integer({ min: 150, max: 260 }), fc.nat(20), (count, padding) => {
      const lines = Array.from({ length: count }, (_, index) => `row ${index}`.padEnd(9));
      const head = 'h'.repeat(padding + 1);
      const whole = [head, '```', ...lines, '```'].join('\n');
      const { lines: fitted, files } = fit(
        { status: 'ok', parts: [head, { lines, file: 'a.txt', layout: 'trace' }] },
        'en',
      );
      const text = markdown(...fitted);
      if (whole.length <= 2000)
        return void expect({ text, files }).toEqual({ text: whole, files: [] });
      expect(text.match(/row/g).length + Number(/(\d+) steps left out/.exec(text)[1])).toBe(count);
      expect(text).toContain(lines.at(-1));
      expect(files).toEqual([{ name: 'a.txt', content: `${lines.join('\n')}\n` }]);
    }),
    {
      examples: [
        [199, 1],
        [199, 2],
      ],
    },
  );
});

test('an answer too long for a message comes whole as a file', () => {
  const { answer, files } = run('judge boj-13913 1000 0');
  expect(files.find(({ name }) => name === 'output.txt').text).toBe(`${answer}\n`);
  const counted = run('solve 0 300 using +1, +1');
  expect(counted.files.find(({ name }) => name === 'ways.txt').text).toBe(`${2n ** 300n}\n`);
});

test('the file of /cases holds inputs with the outputs that /judge gives', () => {
  const entries = [
    ...run('cases swea-5247').files[0].text.matchAll(
      /\[input]\n([^[]+)\[output]\n([^]+?)\n(?:\n|$)/g,
    ),
  ];
  expect(entries).toHaveLength(100);
  for (const [, input, output] of entries)
    expect(run(`judge swea-5247 ${input}`).answer).toBe(output);
});

test('a long run takes one line, and JSON has both the runs and, where they fit, the steps', () => {
  const long = run('solve 0 5000 using +1');
  expect(long.text).toContain('5000  +1 (5000 times)  5000');
  expect([long.path.length, long.runs, long.files]).toEqual([
    5001,
    [{ move: '+1', times: '5000' }],
    [],
  ]);
  const huge = run('solve 10^18 1 using -1, +1, *2');
  expect([huge.answer, huge.cost, huge.runs[0].times, huge.path]).toEqual([
    ...Array(3).fill('999999999999999999'),
    undefined,
  ]);
});

test('a name in Hangul is in the operations, and has a key beside the trace', () => {
  expect(run('solve 1 2 using 두 배: *2').text).toMatch(
    /Operations: `두 배`[^]*#1[^]*Key: `#1 두 배`/,
  );
});
