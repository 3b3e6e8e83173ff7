import { counted, t, type Text } from '../../../view/index.js';

export const en = {
  labels: { why: 'Explain', share: 'Share' },
  form: {
    title: (puzzle: string): string => `Submit ${puzzle}`.trim(),
    problem: 'Puzzle, or rules whose ends are ranges',
    language: 'Language',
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
  noCode: t`The form had no code. Paste your program, or upload its file.`,
  both: t`The form had both pasted code and a file. Send just the one that you mean.`,
  noLanguage: t`Choose the language in the form's menu.`,
  notSource: t`That is not a source file. Send one that ends in «.c», «.cpp», «.py», «.js» or «.java».`,
  noCodeInMessage: t`That message has no code block and no source file. Use «/submit 1697» to paste the code.`,
  expired: t`That form is too old. Start again with the message or the file.`,
  usage: (accepted: boolean, cases: number, ms: number, megabytes: number): Text =>
    t`${accepted ? counted(cases, 'case') : `On case ${cases}`}, ${ms} ms, ${megabytes} MB`,
  failedOn: (line: Text): Text => t`Fails on ${line}`,
  notStored: t`numhop's database is down, so this verdict may not count. Submit again later.`,
};
