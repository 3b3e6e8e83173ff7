/** Sentences about the reply itself, and about the bot's own state. */
import { code, counted, t, type Text } from '../../text.js';

export const delivery = {
  leftOut: (count: number, steps: boolean): Text =>
    t`${counted(count, steps ? 'step' : 'line')} left out.`,
  wholeInFile: (file: string): Text => t`All of it is in ${code(file)}.`,
  startInFile: (file: string): Text =>
    t`It is too long even for a file: ${code(file)} has the start.`,
  uploadFailed: t`The files could not be sent. «numhop chat» prints them.`,
  refused: t`Discord would not show this reply. The server's AutoMod may object to something in it: try a DM.`,
  stopped: t`The search gave up: its time ran out`,
  notYours: t`That button is somebody else's. Press Play on the card to get your own board.`,
  previous: 'Previous',
  next: 'Next',
  needsServer: t`That is for a server, where there is a group. Here, try «/daily» or «/problem».`,
  inputFileOption: 'A text file with the input',
  fileOption: 'A source file, to be judged at once',
  privateOption: 'Show the reply only to you',
  /** Why a well-formed command was not answered. */
  trouble: {
    'user-busy': t`Busy: your last large search is still running. Try again once it has answered.`,
    'queue-full': t`Busy: too many searches are waiting. Try again in a few seconds.`,
    stopping: t`numhop is shutting down and could not finish this. Try again once it is back.`,
    failed: t`The search stopped unexpectedly. Your input is not at fault: please try again.`,
    'store-down': t`numhop cannot reach its database just now, so playing has to wait. Try again soon. Solving still works.`,
    'store-unsure': t`numhop lost its database just as it was saving this, and cannot tell whether it counted. Look before you try again: Play shows your board as it stands.`,
    'store-newer': t`numhop's database comes from a newer release, so this one leaves it alone. Ask whoever runs the bot to update it. Solving still works.`,
  },
};

/** What an organiser is told of a scheduled post that failed. */
export const posts = {
  daily: (day: string): Text => t`The daily puzzle of ${day}`,
  other: t`A scheduled message`,
  refused: (what: Text, channel: Text): Text =>
    t`${what} was not posted: Discord refused it in ${channel}.`,
  stopped: (what: Text, channel: Text): Text =>
    t`${what} was not posted, and the schedule has stopped: ${channel} is gone, or has refused it for a week. Start it again with «/schedule».`,
  missed: (what: Text, channel: Text): Text =>
    t`${what} was not posted in ${channel}: numhop was off, or could not reach Discord, until it was too late.`,
  unsure: (what: Text, channel: Text): Text =>
    t`${what} may not have reached ${channel}. numhop cannot read back there, so it did not send it again.`,
  advice: t`numhop needs View Channel, Send Messages (in a thread, Send Messages in Threads) and Read Message History there.`,
};

export const privacy = {
  delete: 'Delete',
  heading: t`What numhop stores about you`,
  counts: (results: number, boards: number, challenges: number, others: number): Text =>
    t`Your user id, with ${counted(results, 'result')}, ${counted(boards, 'board')}, ${counted(challenges, 'challenge')} that you posed, and ${counted(others, 'record')} of verdicts, lessons, homework and duels. No names, messages or code.`,
  inFile: (file: string): Text =>
    t`All of it is in ${code(file)}. Delete removes it from every server, for good.`,
  policy: (link: Text): Text => t`Privacy policy: ${link}`,
  deleted: t`Everything that was stored about you has been deleted, even which daily puzzles you have seen. Whatever you had started and is still running will not be stored either.`,
  tracesRemain: t`Your data is deleted, and numhop can no longer read it. But its file could not be rewritten just now, so the old bytes are still on the disk. numhop tries again every hour, and whenever you press Delete.`,
  notKept: t`This was not stored, because it concerns somebody who deleted their data while it was running.`,
};
