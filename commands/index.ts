import type { Command } from '../src/dispatch/command.js';
import { atob } from './atob.js';
import { calc } from './calc.js';
import { cases } from './cases.js';
import { check } from './check.js';
import { explain } from './explain.js';
import { fourops } from './fourops.js';
import { helpFor } from './help.js';
import { judge } from './judge.js';
import { solve } from './solve.js';

const solving: readonly Command[] = [calc, atob, fourops, solve, judge, explain, check, cases];

export const COMMANDS: readonly Command[] = [...solving, helpFor(solving)];
