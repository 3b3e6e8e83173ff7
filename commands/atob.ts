import { atob as puzzle } from '../src/puzzles/index.js';
import { puzzleCommand } from './puzzle-command.js';

export const atob = puzzleCommand('atob', puzzle);
