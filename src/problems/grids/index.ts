/** The problems about a board of cells. Within each topic they go from easy to hard. */
import type { WaveEntry } from '../wave/definition.js';
import { bridge } from './catalogue/bridge.js';
import { cheese, cheeseOnTwoSides } from './catalogue/cheese.js';
import { easyDistances, treasureIsland } from './catalogue/distances.js';
import { fire, flood } from './catalogue/escapes.js';
import { iceberg } from './catalogue/iceberg.js';
import { laboratory } from './catalogue/laboratory.js';
import { labyrinth } from './catalogue/labyrinth.js';
import { gameMap, maze } from './catalogue/mazes.js';
import { nearestExit } from './catalogue/nearest-exit.js';
import { algospot, breakOneWall, monkey } from './catalogue/obstacles.js';
import { population } from './catalogue/population.js';
import { cabbages, islands, islandsWithCorners, rooms } from './catalogue/region-counts.js';
import { colourBlind, safeAreas } from './catalogue/region-passes.js';
import { estates, paintings } from './catalogue/region-sizes.js';
import { oranges, stackedTomatoes, tomatoes } from './catalogue/ripening.js';
import { babyShark } from './catalogue/shark.js';

export const GRID_ENTRIES: readonly WaveEntry[] = [
  ...[maze, gameMap, nearestExit, easyDistances, treasureIsland, labyrinth, algospot],
  ...[paintings, estates, cabbages, islands, rooms, islandsWithCorners, colourBlind, safeAreas],
  ...[tomatoes, oranges, stackedTomatoes, flood, fire, bridge],
  ...[breakOneWall, monkey],
  ...[laboratory, cheese, cheeseOnTwoSides, iceberg, population, babyShark],
];
