/** What the catalogue says about a problem, apart from its rules. */

/** What a problem is good for learning. */
export type Topic = NumberTopic | WaveTopic;
export type NumberTopic = 'basics' | 'paths' | 'costs' | 'huge' | 'digits' | 'tuples' | 'families';

/** The topics of the problems about grids and graphs. */
export const WAVE_TOPICS = [
  'mazes',
  'regions',
  'spreading',
  'extraState',
  'graphs',
  'simulations',
] as const;
export type WaveTopic = (typeof WAVE_TOPICS)[number];

export interface Listing {
  readonly id: string;
  /** A second id, for a problem that has a command of its own. */
  readonly alias?: string;
  /** The title that the judge gives. Translations are in titles.ts. */
  readonly title: string;
  readonly url?: string;
  readonly topic: Topic;
  /** The judge's limits, if they are known. */
  readonly limits?: readonly [seconds: number, megabytes: number];
  /** A small input of one case, as it would be typed after a command. */
  readonly example: string;
}

/** Seconds and megabytes, for a problem that states none. */
export const USUAL_LIMITS = [2, 512] as const;
