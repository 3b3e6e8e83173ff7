/** The real queue of programs, with judgings that a test ends by hand and that run nothing. */
import { JudgeQueue } from '../../src/app/lanes/judge-queue.js';
import { verdictWithoutRuns } from '../../src/judge/verdict.js';

export const ACCEPTED = { ...verdictWithoutRuns('accepted'), cases: 40, ms: 12, megabytes: 3 };
export const WRONG = {
  ...verdictWithoutRuns('wrong-answer'),
  cases: 2,
  failure: { input: '5 17', output: '3', expected: '4', explainLine: 'boj-1697 5 17' },
};

/** `onStart` gets each judging as it starts. They are also kept in `started`. */
export function pretendQueue(workers, onStart = () => undefined) {
  const started = [];
  const start = (_, judging, tell, signals, turn) =>
    new Promise((end) => {
      const signal = AbortSignal.any(signals);
      signal.addEventListener('abort', () => end(undefined));
      const one = { ...judging, tell, turn, end, signal };
      started.push(one);
      onStart(one);
    });
  const app = { files: {}, settings: { submitIn: ['all'], workers, limits: {} } };
  return { judges: new JudgeQueue(app, async () => ({ safe: true }), start), started };
}
