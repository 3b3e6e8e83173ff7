import { puzzleCommand } from './puzzle-command.js';

export const fourops = puzzleCommand('fourops');
