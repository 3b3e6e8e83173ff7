import * as z from 'zod/mini';
import type { Probe } from './evidence.js';

const WORD = z.string().check(z.maxLength(100));
const CONTAINER = z.object({
  name: WORD,
  type: WORD,
  length: z.number(),
  cells: z.optional(z.number()),
  least: z.optional(WORD),
  most: z.optional(WORD),
  repeats: z.optional(z.boolean()),
});
const REPORT = z.object({
  line: z.number(),
  depth: z.optional(z.number()),
  containers: z.array(CONTAINER),
  samples: z.record(z.string().check(z.regex(/^\d+$/)), z.number()),
});

/**
 * Reads what a probe in harness/ wrote to standard error: up to two lines, each `numhop-probe` and a
 * snapshot in JSON, whose `samples` say how much time each line has had. The student's program can
 * write there too, so the shape is checked.
 */
export function probeIn(stderr: string): Probe | undefined {
  const reports = Array.from(stderr.matchAll(/^numhop-probe (.*)/gm)).flatMap(([, json]) => {
    try {
      return [REPORT.parse(JSON.parse(json))];
    } catch {
      return [];
    }
  });
  const last = reports.at(-1);
  if (last === undefined) return undefined;
  // Line 0 is the time before the program's first statement.
  const samples = Object.entries(last.samples).filter(([line, time]) => line !== '0' && time > 0);
  const total = samples.reduce((sum, [, time]) => sum + time, 0);
  const hotLines = samples
    .map(([line, time]) => ({ line: Number(line), share: time / total }))
    .sort((a, b) => b.share - a.share);
  return { hotLines, earlier: reports.at(-2), last };
}
