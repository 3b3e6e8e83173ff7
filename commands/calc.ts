import { calc as puzzle } from '../src/puzzles/index.js';
import { puzzleCommand } from './puzzle-command.js';

export const calc = puzzleCommand('calc', puzzle);
