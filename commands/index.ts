import { probeWork, type Command, type Feature, type Work } from '../src/app/index.js';
import { GAME } from '../src/features/game/index.js';
import { HOMEWORK } from '../src/features/homework/index.js';
import { LEARNING } from '../src/features/lessons/index.js';
import { SUBMISSIONS } from '../src/features/submissions/index.js';
import { assign } from './assign.js';
import { atob } from './atob.js';
import { calc } from './calc.js';
import { cases } from './cases.js';
import { challenge } from './challenge.js';
import { check } from './check.js';
import { daily } from './daily.js';
import { duel } from './duel.js';
import { explain } from './explain.js';
import { fourops } from './fourops.js';
import { helpFor } from './help.js';
import { judge } from './judge.js';
import { leaderboard } from './leaderboard.js';
import { learn } from './learn.js';
import { map } from './map.js';
import { maze } from './maze.js';
import { deleteButton, privacy } from './privacy.js';
import { problem } from './problem.js';
import { progress } from './progress.js';
import { save } from './save.js';
import { schedule } from './schedule.js';
import { solve } from './solve.js';
import { submit } from './submit.js';

const others: readonly Command[] = [
  calc,
  atob,
  fourops,
  solve,
  maze,
  judge,
  learn,
  problem,
  explain,
  check,
  submit,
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

export const COMMANDS: readonly Command[] = [...others, helpFor(others)];

export const FEATURES: readonly Feature[] = [
  GAME,
  SUBMISSIONS,
  LEARNING,
  HOMEWORK,
  { buttons: { delete: deleteButton } },
];

/** All that a worker can be asked to do. */
export const WORKS: readonly Work[] = [
  ...COMMANDS.filter((command) => 'run' in command),
  ...FEATURES.flatMap(({ works = [] }) => works),
  probeWork,
];
