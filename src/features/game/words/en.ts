import { code, counted, t, type Text } from '../../../view/index.js';

export const play = {
  labels: {
    play: 'Play',
    answer: 'Answer',
    results: 'Results',
    undo: 'Undo',
    hint: 'Hint',
    giveUp: 'Give up',
    choose: 'Choose a move',
    type: 'Type a move',
  },
  answerForm: {
    title: 'Your answer',
    label: "The judge's output, your moves or your values",
    hint: 'The least count, or the whole path',
  },
  moveForm: {
    title: 'Your move',
    label: 'Where it leads, or the name of the move',
    hint: 'One move',
  },
  challenge: (ends: Text): Text => t`Challenge: ${ends}`,
  daily: (day: string, ends: Text): Text => t`Daily puzzle, ${day}: ${ends}`,
  finishFirst: t`That would give the answer away. Solve «/daily» first, or give up on it.`,
  aim: (costs: boolean, none: string | undefined): Text =>
    t`Reach the goal ${costs ? 'at the least cost' : 'in the fewest moves'}${none ? t`, or answer ${code(none)} if it cannot be done` : ''}.`,
  atMost: (moves: bigint): Text => t`At most ${moves} moves are allowed.`,
  solvedBy: (count: number): Text => t`Solved by: ${count}`,
  yesterday: (headline: Text): Text => t`Yesterday: ${headline}`,
  noGoal: t`That puzzle has no goal to play towards. «/problem» shows what it asks for.`,
  unsettled: t`That challenge cannot be judged exactly. Give it a range, as in «in 0..100000».`,
  position: (state: Text, goal: Text): Text => t`Now: ${state}   Goal: ${goal}`,
  tally: (moves: number, cost: bigint | undefined, hints: number, failures: number): Text =>
    t`Moves: ${moves}${cost === undefined ? '' : `, cost: ${cost}`}, hints: ${hints}, failed tries: ${failures}`,
  stuck: t`No move applies here.`,
  practice: t`Your result is already in, so this board is for practice.`,
  news: {
    notBest: (costs: boolean): Text =>
      t`You reached the goal, but there is a ${costs ? 'cheaper' : 'shorter'} path. Try again.`,
    detour: (step: number, move: string): Text =>
      t`You left every shortest path at move ${step}: ${code(move)}`,
    wrong: t`That is not right. Try again.`,
    noSuchMove: t`That is not a legal move from here.`,
    full: t`The board is full. Undo, or use Answer.`,
    impossible: t`Hint: it cannot be done. Say so with Answer.`,
    least: (cost: bigint, costs: boolean): Text =>
      t`Hint: ${costs ? `the least cost is ${cost}` : `the shortest path has ${counted(cost, 'move')}`}.`,
    onTrack: t`Hint: you are still on a shortest path.`,
    offTrack: t`Hint: you have left every shortest path.`,
    goBack: t`Hint: the next step is Undo, as you have left every shortest path.`,
    next: (move: string): Text => t`Hint: the next move is ${code(move)}.`,
  },
  solved: (points: number): Text => t`Solved! ${counted(points, 'point')}`,
  solvedOwn: t`Solved! You chose this one, so it scores nothing`,
  gaveUp: t`You gave up: 0 points`,
  firstStands: (solved: boolean, points: number): Text =>
    t`Your first result stands: ${solved ? 'solved' : 'gave up'}, ${counted(points, 'point')}`,
  solvedAgain: t`Solved!`,
  points: (points: number): Text => t`${counted(points, 'point')}`,
  nobody: t`Nobody has solved it yet.`,
  andMore: (count: number): Text => t`and ${count} more`,
};

export const leaderboard = {
  week: (monday: string): Text => t`Leaderboard for the week of ${monday}`,
  all: t`Leaderboard of all time`,
  empty: t`Nobody has points yet. Try «/daily».`,
  streak: (days: number): Text => t`${days}-day streak`,
  own: (rank: number, points: Text): Text => t`Your rank: ${rank}, with ${points}`,
  unranked: t`You have no points here yet`,
};

export const schedule = {
  set: (time: string, zone: string, channel: Text, day: string): Text =>
    t`The daily puzzle will be posted in ${channel} at ${time} (${code(zone)}), first on ${day}.`,
  zoneOnly: (zone: string): Text =>
    t`The time zone is now ${code(zone)}. A terminal has no channel to post in: use «/daily».`,
  off: t`The daily puzzle will no longer be posted.`,
  needsServer: t`A schedule is for a server. Here, use «/daily».`,
  needsManager: t`You need the Manage Server permission to change the schedule.`,
  cannotPost: t`numhop cannot post in this channel. Add it to the server with its invite link, give it View Channel and Send Messages here (in a thread, Send Messages in Threads), and try again.`,
};
