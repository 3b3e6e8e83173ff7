/** The least and the most, both allowed. */
export type Range = readonly [least: number, most: number];
