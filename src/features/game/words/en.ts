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
  yesterday: (headline: Text, day?: string): Text => t`${day ?? 'Yesterday'}: ${headline}`,
  others: {
    trying: (users: Text): Text => t`Tried: ${users}`,
    gaveUp: (users: Text): Text => t`Gave up: ${users}`,
  },
  nothingToPick: t`No case of those rules was found that has an exact answer of two moves or more. Give them a range, as in «in 0..1000», or choose the ends yourself.`,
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
    pathOnly: t`After two wrong counts, only a path scores. Play it on the board, or type its moves or values.`,
    duelPathOnly: t`A duel has no hints, and takes only a path. Play it on the board, or type its moves or values.`,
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
  unpaid: {
    own: t`Solved! You chose this one, so it scores nothing`,
    private: t`Solved! A private challenge scores nothing`,
    short: t`Solved! It takes under two moves, so it scores nothing`,
    guessed: t`Solved! After two wrong counts it scores nothing`,
    capped: t`Solved! Challenges that you started have paid their most for today, so it scores nothing`,
    posted: t`Solved! Its solution has been posted, so it scores nothing`,
    seen: t`Solved! You have seen its solution in another place, so it scores nothing`,
  },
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
  duels: t`Duel ratings`,
  rating: (rating: number): Text => t`Elo ${rating}`,
  unrated: t`You have no rating here yet`,
  noDuels: t`Nobody has won a duel yet. Try «/duel».`,
  empty: t`Nobody has points yet. Try «/daily».`,
  streak: (days: number): Text => t`${days}-day streak`,
  own: (rank: number, points: Text): Text => t`Your rank: ${rank}, with ${points}`,
  noSuchPage: (page: number): Text => t`There is no page ${page}: the list is shorter.`,
  solvers: (problem: Text): Text => t`Who has solved ${problem}`,
  noSolvers: t`Nobody has an accepted program here yet.`,
  firstAccepted: (points: number): Text =>
    t`Your first Accepted for this problem: ${points} points.`,
  solutionWasOpened: t`Your first Accepted for this problem. It earns no points, as you had opened the solution.`,
  unranked: t`You have no points here yet`,
};

export const schedule = {
  weekdays: ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'],
  set: (time: string, zone: string, channel: Text, days?: string): Text =>
    t`The daily puzzle will be posted in ${channel} at ${time} (${code(zone)}), ${days ? `on ${days}` : 'every day'}.`,
  next: (day: string, when: Text): Text => t`Next, for ${day}: ${when}`,
  theme: (theme: Text): Text => t`Its puzzles are ${theme}.`,
  zoneOnly: (zone: string): Text =>
    t`The time zone is ${code(zone)}, and no daily post is scheduled.`,
  moved: (from: Text): Text => t`A server has one daily post, so it has moved here from ${from}.`,
  noChannel: t`A terminal has no channel to post in: use «/daily».`,
  unset: t`Nothing is scheduled, and days begin by UTC. Try «/schedule 09:00 Asia/Seoul».`,
  whichZone: (example: Text): Text =>
    t`In which time zone? None is set here yet. Add it once, as in ${example}.`,
  whichTime: t`At what time? Add it, as in «/schedule 09:00 mon wed fri».`,
  off: t`The daily puzzle will no longer be posted.`,
  needsServer: t`A schedule is for a server. Here, use «/daily».`,
  needsManager: t`You need the Manage Server permission to change the schedule.`,
  cannotPost: t`numhop cannot post in this channel. Add it to the server with its invite link, give it View Channel and Send Messages here (in a thread, Send Messages in Threads), and try again.`,
};

export const duel = {
  accept: 'Accept',
  ratings: 'Ratings',
  offer: (host: Text, guest: Text | undefined, theme: Text): Text =>
    t`${host} challenges ${guest ?? 'anybody'} to a duel: ${theme}`,
  rules: (minutes: number): Text =>
    t`Both get the same new puzzle, with no hints. The first shortest path wins, and giving up loses. It lasts ${minutes} minutes.`,
  acceptBy: (time: Text): Text => t`Accept by ${time}`,
  begun: (host: Text, guest: Text, end: Text): Text =>
    t`Duel: ${host} against ${guest}, until ${end}`,
  yourself: t`A duel takes two. Somebody else has to accept it.`,
  notPrivate: t`Nobody could accept a private duel. Leave «private» out.`,
  notYours: t`That duel is between other members. Start your own with «/duel».`,
  taken: t`That duel has been accepted already. Start your own with «/duel».`,
  over: t`That duel is over. Start another with «/duel».`,
  won: (gain: number): Text => t`You won the duel! Elo +${gain}`,
  lost: (loss: number): Text => t`You gave up the duel. Elo -${loss}`,
  alone: t`Solved in time! With no rival, it is not rated`,
  tooLate: t`Solved! The duel was over already`,
  winner: (winner: Text, loser: Text, gain: number): Text =>
    t`${winner} won the duel against ${loser}. Elo +${gain} and -${gain}.`,
  timeUp: (one: Text, other: Text): Text =>
    t`Time is up in the duel of ${one} and ${other}. Nobody won, and no rating changes.`,
};

/** A challenge about a grid or a graph, which is answered by hand. */
export const byHand = {
  task: t`Work out by hand what a right program answers for this input. You have one try.`,
  readProblem: 'Read the problem',
  another: 'Another input',
  field: { label: 'What a right program answers', hint: 'As in the sample output' },
  unreadable: (command: string): Text =>
    t`That does not have the form of this problem's output, so it does not count as your try. See the sample in ${code(command)}.`,
  wrong: t`That is not right. Read why below, and then try another input`,
  firstStands: (isRight: boolean, wasRight: boolean): Text =>
    t`That is ${isRight ? 'right' : 'not right'}. Only your first answer counts, and it was ${wasRight ? 'right' : 'wrong'}`,
};
