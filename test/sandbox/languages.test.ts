/** Each language's build and driver, on files as students save them. */
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  LocalRunner,
  parseSource,
  recogniseLanguage,
  sourceFromText,
  textOf,
  withoutComments,
} from '../../src/sandbox/index.js';
import { SWEEP } from '../support/sweep.js';
import { canRun, LIMITS, ready, sourceOf } from './support.js';

const outputOf = async (runner, input = '', limits = LIMITS) => {
  const { ending, stdout, stderr } = await runner.run(input, limits);
  return ending === 'finished' ? stdout : `${ending} ${stderr}`;
};
const ADDERS = ['py', 'js', 'c', 'cpp', 'java'].map((extension) => `saved/add.${extension}`);

describe('a solution that is a function', () => {
  const parameters = [
    'int',
    'long',
    'string',
    'int[]',
    'int[][]',
    'char[][]',
    'String[]',
    'List<String>',
  ];
  const values = [
    -1,
    10 ** 12,
    'a b',
    [1, 20],
    [[], [300]],
    [['.'], ['+', '.']],
    ['x', 'four'],
    [],
  ];

  for (const name of ['py', 'js', 'cpp', 'java'].map(
    (extension) => `functions/every-type.${extension}`,
  ))
    test.runIf(canRun(name))(`${name} gets every type, and needs no imports`, async () => {
      const runner = await ready(name, { name: 'total', parameters });
      for (const separator of ['\n', ' ']) {
        const input = `${values.map((value) => JSON.stringify(value)).join(separator)}\n`;
        expect(await outputOf(runner, input)).toBe(`${10 ** 12 + 327}\n`);
      }
    });

  for (const name of [
    'unused-reader.py',
    'sample-call.js',
    'whole-program.py',
    'plain-function.c',
    'int-is-long.cpp',
  ])
    test.runIf(canRun(name) && (SWEEP || !/\.c/.test(name)))(
      `${name} is called in the right way`,
      async () => {
        const runner = await ready(`functions/${name}`, { name: 'solution', parameters: ['int'] });
        expect(await outputOf(runner, '21\n')).toBe('42\n');
      },
    );
});

describe('a file as it was saved', () => {
  /** 한글, in CP949. */
  const KOREAN = Buffer.from([0xc7, 0xd1, 0xb1, 0xdb]);
  const around = (before, after) =>
    Buffer.concat([Buffer.from(before), KOREAN, Buffer.from(after)]);

  test.runIf(canRun('a.py')).each([
    ['CP949 with a coding line', around('# -*- coding: cp949 -*-\nprint(len("', '"))')],
    ['CP949 without one', around('print(len("', '"))')],
    [
      'UTF-8 under a coding line for CP949',
      Buffer.from('# coding: cp949\nprint(len("최단")) # 값'),
    ],
    ['UTF-16', Buffer.from('\ufeffprint(len("한글"))\r\n', 'utf16le')],
  ])('Python in %s runs', async (_, bytes) => {
    expect(await outputOf(await ready({ language: 'python', bytes }))).toBe('2\n');
  });

  test.runIf(canRun('a.c'))('the C compiler gets the bytes themselves', async () => {
    const bytes = around('#include <stdio.h>\nint main() { printf("%d", (int) sizeof "', '"); }');
    expect(await outputOf(await ready({ language: 'c', bytes }))).toBe('5');
  });

  test.runIf(canRun('a.cpp') && SWEEP)('C++ that was saved as .c runs', async () => {
    expect(await outputOf(await ready('saved/cpp-named-c.c'))).toBe('ok\n');
  });

  for (const name of ['saved/relative-stdin.js', 'saved/input-file.py'])
    test.runIf(canRun(name)).each([undefined, LocalRunner])(
      `${name} finds its input and output (%#)`,
      async (Runner) => {
        expect(await outputOf(await ready(name, undefined, Runner), '2 162\n')).toBe('2 162\n');
      },
    );
});

describe('limits', () => {
  test.runIf(canRun('a.java'))('Java may have one array that nearly fills its memory', async () => {
    const runner = await ready('saved/one-large-array.java');
    expect(await outputOf(runner, '153')).toBe('ok\n');
    expect(await outputOf(runner, '215')).toBe('ok\n');
    expect(await outputOf(runner, '280')).toMatch(/^too-large/);
  });

  test.runIf(canRun('a.c'))('32 MiB of input and 8 MiB of output fit', async () => {
    const output = await outputOf(await ready('saved/copy.c'), 'x123'.repeat(8 * 2 ** 20));
    expect(output.length).toBe(8 * 2 ** 20);
  });

  test('without a C compiler, a trusted program is timed by the clock', async () => {
    vi.stubEnv('PATH', '');
    onTestFinished(() => vi.unstubAllEnvs());
    const adder = await ready('saved/add.js', undefined, LocalRunner);
    expect(await adder.run('1', LIMITS)).toMatchObject({ stdout: '101\n', megabytes: 0 });
    const sleeper = await ready(
      sourceFromText('javascript', 'setTimeout(() => 0, 60000)'),
      undefined,
      LocalRunner,
    );
    expect((await sleeper.run('', { ...LIMITS, ms: 100 })).ending).toBe('timed-out');
  });
});

describe('quick variants', () => {
  async function outputsOfEdits(name, edits, signature, input = '1\n') {
    const source = sourceOf(name);
    const sources = edits.map(([from, to]) =>
      sourceFromText(source.language, textOf(source).replace(from, to)),
    );
    const runner = await ready(source, signature);
    const variants = await runner.variants(sources, 'quick');
    const outputs = [];
    for await (const run of runner.runEach(variants.filter(Boolean), input, { ...LIMITS, ms: 500 }))
      outputs.push(run.ending === 'finished' ? run.stdout : run.ending);
    expect(await outputOf(variants[0], input)).toBe(outputs[0]);
    return variants.map((variant) => variant && outputs.shift());
  }

  for (const name of ADDERS)
    test.runIf(canRun(name))(`of ${name} each run their own edit`, async () => {
      const outputs = await outputsOfEdits(name, [
        ['100', '200'],
        ['100', 'unknown'],
        ['100', '300'],
      ]);
      const broken = /\.(py|js)$/.test(name) ? 'crashed' : undefined;
      expect(outputs).toEqual(['201\n', broken, '301\n']);
    });

  for (const [name, loop] of [
    ['saved/add.py', 'while True: pass\nprint'],
    ['saved/add.java', 'while (args != null);System'],
  ])
    test.runIf(canRun(name) && SWEEP)(`of ${name} go on after one that never ends`, async () => {
      const edits = [
        ['100', '200'],
        [/print|System/, loop],
        ['100', '300'],
        ['100', '400'],
      ];
      expect(await outputsOfEdits(name, edits)).toEqual(['201\n', 'timed-out', '301\n', '401\n']);
    });

  test.runIf(canRun('a.cpp') && SWEEP)(
    'work for a function, and for code that needs the top level',
    async () => {
      const signature = { name: 'solution', parameters: ['int'] };
      expect(
        await outputsOfEdits(
          'functions/int-is-long.cpp',
          [
            ['2', '3'],
            ['2', '4'],
          ],
          signature,
        ),
      ).toEqual(['3\n', '4\n']);
      expect(
        await outputsOfEdits('saved/own-hash.cpp', [
          ['100', '200'],
          ['100', '300'],
        ]),
      ).toEqual(['201\n', '301\n']);
    },
  );
});

describe('reading source', () => {
  const NAMES = [
    ...ADDERS,
    ...['py', 'js', 'cpp', 'java'].flatMap((extension) => [
      `functions/every-type.${extension}`,
      `slow/never-marked.${extension}`,
    ]),
  ];

  test.each(NAMES)('%s is recognised without its name, also with a slip in it', (name) => {
    const source = sourceOf(name);
    expect(recogniseLanguage(textOf(source), 'message.txt')).toEqual({ language: source.language });
    expect(recogniseLanguage(textOf(source).replace(')', ''))).toEqual({
      language: source.language,
    });
  });

  test.each([
    ['saved/cpp-named-c.c', 'a.c', { language: 'cpp' }],
    ['saved/add.c', 'A.C', { language: 'c' }],
    ['saved/add.py', 'pypy3', { language: 'python' }],
    ['saved/add.kt', '', { unsupported: 'Kotlin' }],
    ['saved/add.rs', '', { unsupported: 'Rust' }],
    ['saved/add.py', 'Main.kt', { unsupported: 'Kotlin' }],
  ])('%s with the hint "%s"', (name, hint, expected) => {
    expect(recogniseLanguage(textOf(sourceOf(name)), hint)).toEqual(expected);
  });

  test.each(['', '5 17', 'why is my answer wrong?', '{[(<a,'.repeat(10_000)])(
    'text that is no code has no language (%#)',
    (text) => {
      expect(recogniseLanguage(text)).toBeUndefined();
    },
  );

  test('lines are counted as compilers count them', () => {
    const source = sourceFromText('cpp', 'int a; /* x\r\n y */\rchar *b = "cin";\n');
    const parsed = parseSource(source);
    expect(parsed.lineAt(parsed.text.indexOf('char'))).toBe(3);
    expect(parsed.lineText(1)).toBe('int a; /* x');
    expect(withoutComments(source).split(/\s+/)).toEqual(['int', 'a;', 'char', '*b', '=', ';', '']);
  });
});
