import {
  probeWork,
  type Command,
  type Feature,
  type JudgeQueue,
  type Work,
} from '../src/app/index.js';
import { GAME } from '../src/features/game/index.js';
import { HOMEWORK } from '../src/features/homework/index.js';
import { lessonsFeature } from '../src/features/lessons/index.js';
import { submissionsFeature } from '../src/features/submissions/index.js';
import { assign } from './assign.js';
import { atob } from './atob.js';
import { calc } from './calc.js';
import { cases } from './cases.js';
import { challenge } from './challenge.js';
import { check } from './check.js';
import { daily } from './daily.js';
import { duel } from './duel.js';
import { explainWithDaily } from './explain-daily.js';
import { explain } from './explain.js';
import { fourops } from './fourops.js';
import { helpButtons, helpFor } from './help.js';
import { judge } from './judge.js';
import { leaderboard } from './leaderboard.js';
import { learn } from './learn.js';
import { map } from './map.js';
import { MAZE_FORMS, mazeWithForm } from './maze.js';
import { deleteButton, privacy } from './privacy.js';
import { problem, readButton } from './problem.js';
import { progress } from './progress.js';
import { save } from './save.js';
import { schedule } from './schedule.js';
import { solve } from './solve.js';
import { submitTo } from './submit.js';
import { withFile } from './with-file.js';

function commandsButHelp(judges?: JudgeQueue): Command[] {
  return [
    calc,
    atob,
    fourops,
    solve,
    mazeWithForm,
    withFile(judge),
    learn,
    problem,
    explainWithDaily,
    check,
    submitTo(judges),
    cases,
    map,
    challenge,
    daily,
    duel,
    leaderboard,
    assign,
    progress,
    save,
    schedule,
    privacy,
  ];
}

/** The slash commands. Without a queue of programs to judge, as in the terminal, `/submit` runs none. */
export function commandsWith(judges?: JudgeQueue): Command[] {
  const others = commandsButHelp(judges);
  return [...others, helpFor(others)];
}

/** Each feature is handed here what it needs from the rest. */
export function featuresWith(judges?: JudgeQueue): Feature[] {
  return [
    GAME,
    HOMEWORK,
    lessonsFeature({ explain }),
    submissionsFeature({ explain, judges }),
    { buttons: [readButton, deleteButton, ...MAZE_FORMS, ...helpButtons(commandsButHelp())] },
  ];
}

export const COMMANDS: readonly Command[] = commandsWith();
export const FEATURES: readonly Feature[] = featuresWith();

/** All that a worker can be asked to do. */
export const WORKS: readonly Work[] = [
  ...COMMANDS.filter((command) => 'run' in command),
  ...FEATURES.flatMap(({ works = [] }) => works),
  probeWork,
];
