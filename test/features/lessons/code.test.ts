/** The code that the lessons show is put together and judged. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CODE_LANGUAGES, EXTENSIONS, withLessonCode } from '../../../src/features/lessons/code.js';
import { LESSONS } from '../../../src/features/lessons/course.js';
import { judgeProgram } from '../../../src/judge/index.js';
import { catalogueRef, problemOf } from '../../../src/problems/index.js';
import { ConfinedRunner } from '../../../src/sandbox/index.js';
import { answer, blocksOf, newLearner, optionsOf, pageAt } from '../../support/lessons.js';
import { fromRoot } from '../../support/process.js';
import { HAS_SANDBOX, hasTool } from '../../support/sandbox.js';
import { SWEEP } from '../../support/sweep.js';

const TOOLS = { python: 'python3', java: 'javac', cpp: 'g++' };
/** The lessons whose code makes up each whole program. The program is shown at the end of the last. */
const PROGRAMS = [
  { problem: 'boj-1697', lessons: ['levels', 'queue', 'visited', 'distances'] },
  { problem: 'boj-2178', lessons: ['grids'] },
];

async function expectAccepted(id, language, source) {
  const problem = problemOf(catalogueRef(id));
  const runner = new ConfinedRunner({ language, bytes: Buffer.from(source) }, problem.signature);
  const options = { seed: 1, effort: 0, memoryBytes: 2 ** 29, verdictOnly: true };
  const { name, errors, failure } = await judgeProgram(problem, runner, options);
  expect(name, errors ?? failure?.input.slice(0, 200)).toBe('accepted');
}

async function shownCode(lessons, language) {
  const user = await newLearner();
  const pieces = [];
  for (const name of lessons) pieces.push(blocksOf(await user.say(`learn ${name} ${language}`))[0]);
  const { name, quizzes } = LESSONS.find((lesson) => lesson.name === lessons.at(-1));
  const [whole] = blocksOf(await pageAt(user, name, 1, quizzes.length));
  return { pieces, whole };
}

const bareLines = (code) => code.split('\n').map((line) => line.replace(/(#|\/\/) <-/, '').trim());

describe.each(CODE_LANGUAGES)('in %s', (language) => {
  const cannotRun = !HAS_SANDBOX || !hasTool(TOOLS[language]);

  test.for(PROGRAMS)(
    'the program for $problem has every line of its lessons, in order',
    async ({ lessons }) => {
      const { pieces, whole } = await shownCode(lessons, language);
      const all = bareLines(whole);
      for (const piece of pieces) {
        let at = -1;
        const missing = bareLines(piece).filter((line) => (at = all.indexOf(line, at + 1)) < 0);
        expect(missing).toEqual([]);
      }
    },
  );

  test.for(PROGRAMS)(
    'the program for $problem is accepted',
    async ({ problem, lessons }, { skip }) => {
      skip(cannotRun || (!SWEEP && language !== 'cpp'));
      await expectAccepted(problem, language, (await shownCode(lessons, language)).whole);
    },
  );

  // Each of these lessons shows only the lines that are new. The rest is in test/programs/lessons.
  test.for(LESSONS.filter(({ byHand, wholeProgram }) => !byHand && !wholeProgram))(
    'the lines of $name complete a program that is accepted',
    async ({ name, problem }, { skip }) => {
      skip(cannotRun || !SWEEP);
      const file = fromRoot(`test/programs/lessons/${name}.${EXTENSIONS[language]}`);
      const program = withLessonCode(readFileSync(file, 'utf8').split('\n'), language);
      await expectAccepted(problem, language, program.join('\n'));
    },
  );
});

test('changing the language keeps the question, and holds for the next lesson', async () => {
  const user = await newLearner();
  const { next: inPython } = await answer(user, await user.say('learn 2'));
  const inJava = await user.press(inPython, 'Code in Java');
  expect([blocksOf(inPython)[0], blocksOf(inJava)[0]]).toEqual([
    expect.stringContaining('popleft'),
    expect.stringContaining('ArrayDeque'),
  ]);
  expect(optionsOf(inJava)).toEqual(optionsOf(inPython));
  expect((await user.say('learn 3')).text).toContain('In Java');
  expect((await user.say('learn C++')).text).toMatch(/Lesson 3 [^]*In C\+\+/);
});
