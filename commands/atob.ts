import { puzzleCommand } from './puzzle-command.js';

export const atob = puzzleCommand('atob');
