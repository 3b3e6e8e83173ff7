/** The search that the naive grid and graph solvers share. It uses nothing from src/. */

export const range = (count, first = 0) => Array.from({ length: count }, (_, at) => first + at);

/**
 * The fewest steps from any start to each place that can be reached, in the order of discovery.
 * A loop over a Map also visits the entries added during the loop, so the Map is its own queue.
 */
export function distances(starts, next) {
  const found = new Map(starts.map((start) => [start, 0]));
  for (const [place, steps] of found) {
    for (const other of next(place)) if (!found.has(other)) found.set(other, steps + 1);
  }
  return found;
}

/** Splits the places into connected groups, each a list. */
export function groups(places, next) {
  const taken = new Set();
  const found = [];
  for (const place of places) {
    if (taken.has(place)) continue;
    const group = [...distances([place], next).keys()];
    for (const member of group) taken.add(member);
    found.push(group);
  }
  return found;
}
