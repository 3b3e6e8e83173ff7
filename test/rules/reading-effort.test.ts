/**
 * Every reader of typed text, on text made to be awkward. What happens inside one pattern cannot
 * be counted here: `npm run bench` times the same readers for that.
 */
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { parseRequest } from '../../src/app/request.js';
import { SEPARATOR } from '../../src/rules/line/numbers.js';
import { ConstantChecker } from '../../src/rules/meaning/constants.js';
import { awkwardTexts } from '../support/awkward-text.js';
import { runs, scaled } from '../support/sweep.js';

function readEverywhere(text) {
  for (const command of COMMANDS) {
    parseRequest(COMMANDS, command.name, text, 'en');
    command.suggest?.(text, 'ko');
  }
}

/** The characters scanned by patterns, plus the arithmetic done on constants. */
function workFor(text) {
  let work = 0;
  const { exec } = RegExp.prototype;
  const ticks = vi.spyOn(ConstantChecker.prototype, 'tick');
  RegExp.prototype.exec = function (subject) {
    const from = this.global || this.sticky ? this.lastIndex : 0;
    const match = exec.call(this, subject);
    work +=
      1 + (match ? match.index + match[0].length - from : this.sticky ? 0 : subject.length - from);
    return match;
  };
  try {
    readEverywhere(text);
  } finally {
    RegExp.prototype.exec = exec;
    work += ticks.mock.calls.length;
    ticks.mockRestore();
  }
  return work;
}

test('four times the text takes no more than about four times the work, and nothing throws', () => {
  readEverywhere('warm 1697');
  fc.assert(
    fc.property(awkwardTexts, (ofLength) => {
      expect(workFor(ofLength(6000))).toBeLessThan(5 * workFor(ofLength(1500)) + 100_000);
    }),
    {
      ...runs(scaled(40)),
      examples: [[(length) => `1697 ${'- '.repeat(15)}`.padEnd(length, '-')]],
    },
  );
});

test('a row of dashes is tried as an arrow only from its start', () => {
  const anchored = new RegExp(SEPARATOR.source, 'y');
  const starts = [...'--->'].filter((_, at) => ((anchored.lastIndex = at), anchored.test('--->')));
  expect(starts).toHaveLength(1);
});
