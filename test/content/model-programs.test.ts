/** The model programs that the Solution button shows. The sweep judges every one in the sandbox. */
import { readdirSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { expect, test } from 'vitest';
import { courseWeeks } from '../../src/features/homework/course.js';
import {
  modelLanguagesOf,
  modelProgram,
  withCommentsIn,
} from '../../src/features/lessons/model-programs.js';
import { judgeProgram } from '../../src/judge/index.js';
import { catalogueRef, LISTINGS, problemOf } from '../../src/problems/index.js';
import { ConfinedRunner } from '../../src/sandbox/index.js';
import { fromRoot } from '../support/process.js';
import { HAS_SANDBOX, hasTool } from '../support/sandbox.js';
import { SWEEP } from '../support/sweep.js';

const LANGUAGE_OF = { '.py': 'python', '.java': 'java', '.cpp': 'cpp' };
const TOOL_OF = { python: 'python3', java: 'javac', cpp: 'g++' };
/** A Discord message holds 2,000 characters, and the program comes under a heading. */
const MOST_CHARACTERS = 1700;

const MODELS = readdirSync(fromRoot('content/solutions')).map((file) => ({
  file,
  id: file.slice(0, -extname(file).length),
  language: LANGUAGE_OF[extname(file)],
}));

test('every problem has a model program, and every model program has a problem', () => {
  expect(new Set(MODELS.map(({ id }) => id))).toEqual(new Set(LISTINGS.map(({ id }) => id)));
  expect(modelLanguagesOf('boj-9019')).toEqual(['cpp']);
  expect(modelLanguagesOf('../solutions/boj-1697')).toEqual([]);
});

test("the course's problems have one in each of the three languages", () => {
  for (const id of courseWeeks().flatMap(({ problems }) => problems))
    expect(modelLanguagesOf(id), id).toEqual(['python', 'java', 'cpp']);
});

test('a reader gets the comments in their own language, and all of the code', () => {
  const source = '#include <queue>\n// A queue.\n// 큐.\nint x;\n    # Half.\n    # 절반.\nx //= 2';
  expect(withCommentsIn(source, 'en')).toBe(
    '#include <queue>\n// A queue.\nint x;\n    # Half.\nx //= 2',
  );
  expect(withCommentsIn(source, 'ko')).toBe(
    '#include <queue>\n// 큐.\nint x;\n    # 절반.\nx //= 2',
  );
});

test('every model program fits one message, with each comment in both languages', () => {
  for (const { file, id, language } of MODELS) {
    const shown = ['en', 'ko'].map((locale) => modelProgram(id, language, locale));
    const [english, korean] = shown.map((text) => text.replace(/^ *(#|\/\/) .*$/gm, 'COMMENT'));
    expect(korean, file).toBe(english);
    expect(english, file).toContain('COMMENT');
    for (const text of shown) {
      expect(text.length, file).toBeLessThanOrEqual(MOST_CHARACTERS);
      expect(text, file).not.toContain('`');
    }
  }
});

test.for(MODELS)('$file passes the required cases', async ({ file, id, language }, { skip }) => {
  skip(!SWEEP || !HAS_SANDBOX || !hasTool(TOOL_OF[language]));
  const problem = problemOf(catalogueRef(id));
  const bytes = readFileSync(fromRoot(`content/solutions/${file}`));
  const verdict = await judgeProgram(
    problem,
    new ConfinedRunner({ language, bytes }, problem.signature),
    { seed: 1, effort: 0, memoryBytes: 2 ** 29, verdictOnly: true },
  );
  const { name, errors, failure, noVerdict } = verdict;
  const evidence = JSON.stringify({ errors, noVerdict, input: failure?.input.slice(0, 300) });
  expect(name, evidence).toBe('accepted');
});
