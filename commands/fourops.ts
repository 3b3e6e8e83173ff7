import { fourops as puzzle } from '../src/puzzles/index.js';
import { puzzleCommand } from './puzzle-command.js';

export const fourops = puzzleCommand('fourops', puzzle);
