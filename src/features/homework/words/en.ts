import { code, counted, t, type Text } from '../../../view/index.js';

export const en = {
  labels: {
    join: 'Join',
    leave: 'Leave',
    progress: 'Progress',
    edit: 'Edit',
    members: 'Members',
    add: 'Add members',
    remove: 'Remove members',
    undo: 'Undo',
    term: 'Whole term',
    sameTitle: 'Other homework with this title',
    tick: 'Tick off a link',
    tickOne: (position: number, name: string): string => `Tick ${position} ${name}`,
    untick: 'Untick',
    read: 'Open a problem or a lesson',
    challenge: 'Play',
    submit: 'Submit',
  },
  lesson: (number: number): string => `lesson ${number}`,
  heading: (title: Text): Text => t`Homework: ${title}`,
  due: (deadline: Text): Text => t`Due: ${deadline}`,
  doneBy: {
    program: (name: string): Text =>
      t`A problem is done when your program is accepted, as with ${code(`/submit ${name}`)}.`,
    challenge: (name: string): Text =>
      t`Running code is off here, so a problem is done by solving its challenge, as with ${code(`/challenge ${name}`)}.`,
  },
  linksAreTicked: t`numhop cannot judge a link. Tick it off yourself in the menu below.`,
  newClass: (others: Text): Text =>
    t`This channel is now a class of its own, apart from ${others}. Its members press Join.`,
  noZone: t`No time zone is set here, so deadlines are read in UTC. «/schedule Asia/Seoul» sets one, for the homework that you assign after it.`,
  deadlinesStay: t`These deadlines did not move. If one is wrong, move it, as with «/assign extend Week 3 by sunday 21:00».`,
  cannotPost: t`numhop may not post in this channel. Allow it, or there will be no reminder and no summary.`,
  needsManager: t`You need the Manage Server permission for that.`,
  titleTaken: (title: Text): Text =>
    t`${title} is open already. Choose another title, or cancel it first.`,
  tooManyOpen: (most: number): Text =>
    t`A class can have ${most} assignments open. Cancel one first.`,
  tooManyItems: (most: number): Text => t`An assignment can have ${most} items at most.`,
  linksTooLong: (most: number): Text =>
    t`The links of one assignment can have ${most} characters in all. Use shorter ones, or split it in two.`,
  listTooLong: t`That list is too long for one assignment.`,
  lastItem: t`Homework needs at least one item. To end it, use «/assign cancel» with its title.`,
  unknownLesson: (typed: Text, lessons: number): Text =>
    t`There is no ${typed}. The lessons are numbered 1 to ${lessons}, as in «lesson 3» or «lessons 1-4».`,
  hasAlready: (title: Text, items: Text): Text => t`${title} already has ${items}.`,
  hasNot: (title: Text, items: Text): Text =>
    t`${title} does not have ${items}. Nothing was removed.`,
  oneChangeAtATime: t`Change the items and the deadline one at a time, as with «/assign add Week 3: 2178» and «/assign extend Week 3 by sunday». The Edit button changes both at once.`,
  whichClass: (channels: Text): Text =>
    t`This server has several classes. Use the command in the channel of the one that you mean: ${channels}`,
  whichTitle: (known: Text): Text =>
    t`Say which homework you mean, as in «/assign add Week 3: 2178» or «/assign cancel Week 3». There are: ${known}`,
  changes: {
    moved: (from: Text): Text => t`The deadline has moved. It was ${from}.`,
    broughtForward: (from: Text): Text =>
      t`The deadline is now earlier than before. It was ${from}.`,
    added: (items: Text): Text => t`Added: ${items}`,
    removed: (items: Text): Text => t`Removed: ${items}`,
    restored: t`This homework is no longer cancelled.`,
  },
  form: {
    heading: 'Edit homework',
    title: 'Title',
    items: 'Problems, lessons and links, one a line',
    deadline: 'Deadline',
    line: (title: string, items: string, deadline: string): string =>
      `It is now: ${title}: ${items} by ${deadline}`,
    tooSlow: t`The form could not be opened in time. Please press Edit again.`,
  },
  course: {
    title: (week: number): string => `Week ${week}`,
    over: (weeks: number): Text =>
      t`This class has had all ${weeks} weeks of the course. «/assign course 1 by sunday» starts it again.`,
    noSuchWeek: (weeks: number): Text =>
      t`The course has weeks 1 to ${weeks}, as in «/assign course 5 by sunday».`,
    leftOut: (names: Text): Text => t`Left out, since it needs a program to be run: ${names}`,
  },
  members: {
    heading: (count: number): Text => t`This class has ${counted(count, 'member')}`,
    pick: { add: 'Who joins the class?', remove: 'Who leaves the class?' },
    added: (who: Text): Text => t`Added: ${who}`,
    removed: (who: Text): Text => t`Removed, with their marks kept: ${who}`,
    wereNotIn: (who: Text): Text => t`Not in the class anyway: ${who}`,
    unreadable: (typed: Text, most: number): Text =>
      t`${typed} is not a list of members. Give 1 to ${most} names with spaces between, as in «ann bob».`,
    stranger: (who: Text): Text => t`${who} is not in this class.`,
    pickFromList: t`Type @ and pick the member from Discord's list, or use «/progress me».`,
  },
  term: {
    word: 'term',
    heading: (from: string, to: string): Text => t`The term, due ${from} to ${to}`,
    size: (assignments: number, items: number): Text =>
      t`${counted(assignments, 'assignment')}, ${counted(items, 'item')}`,
    key: (hasLinks: boolean): Text =>
      t`Items done, and 🕒 how many of them late.${hasLinks ? ' Links were ticked off, and not judged.' : ''}`,
    others: (number: number, terms: number, other: number): Text =>
      t`This is term ${number} of ${terms}. ${code(`/progress term ${other}`)} shows another.`,
    unknown: (terms: number): Text =>
      t`This class has had ${counted(terms, 'term')}. «/progress term» shows the latest.`,
    done: (done: number, items: number, late: number): Text =>
      t`${done} of ${items} done, ${late} of them late`,
    notInClass: t`(not in the class then)`,
  },
  topicSpent: (topic: Text, left: number): Text =>
    t`${topic} has ${counted(left, 'problem')} left that this class has not had. Ask for fewer, or name them.`,
  noChallenge: (name: Text): Text =>
    t`${name} has no challenge, and running code is off here, so nobody could do it. Leave it out.`,
  unknown: (title: Text, known: Text): Text =>
    t`No assignment is called ${title}. There are: ${known}`,
  none: t`No homework is open. An organiser sets it with «/assign Week 1: 1697, 1463 by friday 21:00».`,
  open: t`Open homework`,
  listed: (title: Text, items: number, deadline: Text): Text =>
    t`${title}: ${counted(items, 'item')}, due ${deadline}`,
  moreOpen: (count: number): Text => t`and ${count} more, which each class's channel lists`,
  cancelled: (title: Text): Text => t`${title} has been cancelled. Its marks are kept.`,
  isCancelled: (title: Text): Text =>
    t`${title} is cancelled. An organiser can bring it back with «/assign undo» and its title.`,
  notCancelled: (title: Text): Text => t`${title} is not cancelled.`,
  joined: (title: Text): Text =>
    t`You have joined the class of ${title}, and stay in it from week to week. Its reminders ping you unless you have finished.`,
  left: t`You have left the class. What you have done is kept, in case you join again.`,
  ticked: (link: Text): Text => t`You have ticked off ${link}. It is shown as not judged.`,
  unticked: (link: Text): Text => t`${link} is no longer ticked off.`,
  linkIsGone: t`That link has been removed from the homework.`,
  notJudged: (positions: Text): Text =>
    t`Not judged, as members tick them off themselves: ${positions}`,
  progress: (title: Text): Text => t`Progress: ${title}`,
  key: (hasLinks: boolean): Text =>
    t`✅ done  ${hasLinks ? '☑️ ticked, not judged  ' : ''}🕒 late  ❌ tried  ⬜ untouched`,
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
    assignment: 'assignment',
    columns: ['name', 'member', 'done', 'late'],
    states: {
      done: 'done',
      ticked: 'ticked, not judged',
      late: 'late',
      tried: 'tried',
      untouched: '',
    },
    tickedLate: 'ticked late, not judged',
    notInClass: 'not in the class',
    time: (item: string, zone: string): string => `${item} time (${zone})`,
    tries: (item: string): string => `${item} tries`,
  },
  reminder: (title: Text): Text => t`Reminder: ${title}`,
  behind: (members: Text): Text => t`Not finished yet: ${members}`,
  andMore: (count: number): Text => t`and ${count} more`,
  summary: (title: Text): Text => t`Time is up: ${title}`,
  finished: (count: number, members: number): Text => t`${count} of ${members} finished in time.`,
  unjudged: (count: number): Text =>
    t`${counted(count, 'program')} sent in time got no verdict. Send the same program again, and it counts from the first time.`,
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
