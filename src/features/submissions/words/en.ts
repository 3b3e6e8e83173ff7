import { counted, t, type Text } from '../../../view/index.js';

export const en = {
  labels: {
    why: 'Explain',
    share: 'Share',
    shareCode: 'Share with code',
    tryInput: 'Try an input',
    solution: 'Solution',
    retry: 'Open the form again',
  },
  form: {
    title: (puzzle: string): string => `Submit ${puzzle}`.trim(),
    problem: 'Puzzle, or rules whose ends are ranges',
    language: 'Language, or leave it to be recognised',
    input: 'Input',
    optionalInput: 'Only to try one input: type it here',
    paste: 'Paste your code',
    upload: 'Or upload a file',
  },
  off: (line: Text): Text =>
    t`Running code is off here. Whoever runs the bot can turn it on. In your own terminal: ${line}`,
  judging: (news: Text): Text => t`Judging… ${news}`,
  waiting: (place: number): Text => t`You are number ${place} in the queue`,
  compiling: t`Compiling`,
  ifStuck: t`If this stays the same for two minutes, submit again.`,
  oneAtATime: t`Your last program is still being judged. Submit this one once that has its verdict.`,
  queueFull: t`Busy: too many programs are waiting. Try again in a minute.`,
  noCodeInMessage: t`That message has no code block and no source file. Use «/submit 1697» to paste the code.`,
  keepsTime: t`For homework, the same program counts from the time when you first sent it.`,
  searching: t`Looking for the line and the cause…`,
  rightOutput: t`The output is right`,
  oneInput: t`This was one input of your own, so it counts for nothing.`,
  forgotten: t`numhop keeps code for only 30 minutes, and no longer has this. Submit it again.`,
  openHomework: t`This problem is open homework here, so its code cannot be shared yet. Submit it again after the deadline to share it.`,
  usage: (accepted: boolean, cases: number, ms: number, megabytes: number): Text =>
    t`${accepted ? counted(cases, 'case') : `On case ${cases}`}, ${ms} ms, ${megabytes} MB`,
  failedOn: (line: Text): Text => t`Fails on ${line}`,
  notStored: t`numhop's database is down, so this verdict may not count. Submit again later.`,
};
