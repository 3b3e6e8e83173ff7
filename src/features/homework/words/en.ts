import { code, counted, t, type Text } from '../../../view/index.js';

export const en = {
  labels: {
    join: 'Join',
    leave: 'Leave',
    progress: 'Progress',
    read: 'Read a problem',
    challenge: 'Play',
    submit: 'Submit',
  },
  heading: (title: Text): Text => t`Homework: ${title}`,
  due: (deadline: Text): Text => t`Due: ${deadline}`,
  doneBy: {
    program: (name: string): Text =>
      t`A problem is done when your program is accepted, as with ${code(`/submit ${name}`)}.`,
    challenge: (name: string): Text =>
      t`Running code is off here, so a problem is done by solving its challenge, as with ${code(`/challenge ${name}`)}.`,
  },
  noZone: t`No time zone is set here, so deadlines are read in UTC. «/schedule Asia/Seoul» sets one, for the homework that you assign after it.`,
  deadlinesStay: t`These deadlines did not move. If one is wrong, end it with «/assign cancel» and assign it again.`,
  cannotPost: t`numhop may not post in this channel. Allow it, or there will be no reminder and no summary.`,
  needsManager: t`You need the Manage Server permission for that.`,
  titleTaken: (title: Text): Text =>
    t`${title} is open already. Choose another title, or cancel it first.`,
  tooManyOpen: (most: number): Text =>
    t`A server can have ${most} assignments open. Cancel one first.`,
  tooManyProblems: (most: number): Text => t`An assignment can have ${most} problems at most.`,
  topicSpent: (topic: Text, left: number): Text =>
    t`${topic} has ${counted(left, 'problem')} left that this server has not had. Ask for fewer, or name them.`,
  noChallenge: (name: Text): Text =>
    t`${name} has no challenge, and running code is off here, so nobody could do it. Leave it out.`,
  unknown: (title: Text, known: Text): Text =>
    t`No assignment is called ${title}. There are: ${known}`,
  none: t`No homework is open. An organiser sets it with «/assign Week 1: 1697, 1463 by friday 21:00».`,
  open: t`Open homework`,
  listed: (title: Text, problems: number, deadline: Text): Text =>
    t`${title}: ${counted(problems, 'problem')}, due ${deadline}`,
  cancelled: (title: Text): Text => t`${title} has been cancelled.`,
  joined: (title: Text): Text =>
    t`You have joined ${title}. Its reminder pings you unless you have finished.`,
  left: (title: Text): Text => t`You have left ${title}. What you have done is kept.`,
  progress: (title: Text): Text => t`Progress: ${title}`,
  key: t`✅ done  🕒 late  ❌ tried  ⬜ untouched`,
  nobody: t`Nobody has joined yet.`,
  page: (page: number, pages: number): Text => t`Page ${page} of ${pages}`,
  commonest: t`The mistakes that the group made most`,
  mistake: (label: Text, members: number, problems: Text): Text =>
    t`- ${label}: ${counted(members, 'member')}, in ${problems}`,
  noMistakes: {
    program: t`None has been named yet.`,
    challenge: t`Mistakes are named only in submitted programs.`,
  },
  unnamed: (count: number): Text =>
    t`The file has an id but no name for ${counted(count, 'member')} who left the server.`,
  namesFailed: (count: number): Text =>
    t`Discord did not answer for the names of ${counted(count, 'member')}. The file has their ids. Ask again later for the names.`,
  csv: {
    columns: ['assignment', 'name', 'member', 'done', 'late'],
    marks: { d: 'done', l: 'late', t: 'tried', '-': '' },
  },
  reminder: (title: Text): Text => t`Reminder: ${title}`,
  behind: (members: Text): Text => t`Not finished yet: ${members}`,
  andMore: (count: number): Text => t`and ${count} more`,
  summary: (title: Text): Text => t`Time is up: ${title}`,
  finished: (count: number, members: number): Text => t`${count} of ${members} finished in time.`,
  lateCounts: t`Late work still counts, and is marked late.`,
  saved: {
    heading: t`This server's puzzles`,
    none: t`No puzzles are saved here. Try «/save stairs: 1..100 1..1000 using +1, *2, *3».`,
    unknown: (name: Text): Text => t`No saved puzzle is called ${name}. «/save» lists them.`,
    deleted: (name: Text): Text =>
      t`${name} is deleted. Homework and cards that have it go on working.`,
    tooMany: (most: number): Text =>
      t`A server can save ${most} puzzles. Remove one first, as with «/save delete stairs».`,
    assigned: (name: Text, title: Text): Text =>
      t`${name} is in ${title}, which is open, so its rules cannot change. Choose another name.`,
    done: (name: Text, replaced: boolean): Text =>
      t`${name} is saved${replaced ? ', in place of the old one' : ''}.`,
    tryIt: (name: string): Text =>
      t`Try ${code(`/problem ${name}`)} or ${code(`/challenge ${name}`)}.`,
    noSample: t`No case of those rules could be answered exactly. Give them a range, as in «in 0..100000».`,
    task: (ends: Text, rules: Text): Text => t`Start and goal: ${ends}\nMoves: ${rules}`,
  },
};
