import { puzzleCommand } from './puzzle-command.js';

export const calc = puzzleCommand('calc');
