/** The problems about a board of cells. Within each topic they go from easy to hard. */
import type { WaveEntry } from '../wave/definition.js';
import { maze } from './catalogue/mazes.js';

export const GRID_ENTRIES: readonly WaveEntry[] = [maze];
