/** The oracle: slow, obvious, and sharing no code with the product. */

export function floorDiv(a, b) {
  const remainder = ((a % b) + b) % b;
  return (a - remainder) / b;
}

function better(a, b) {
  if (a.cost !== b.cost) return a.cost < b.cost;
  if (a.moves.length !== b.moves.length) return a.moves.length < b.moves.length;
  const differ = a.moves.findIndex((move, index) => move !== b.moves[index]);
  return differ >= 0 && a.moves[differ] < b.moves[differ];
}

/** Relaxes whole paths until nothing improves. Gives undefined if the goal is unreachable. */
export function naiveBest({ start, goal, low, high, moves }) {
  const best = new Map([[start, { cost: 0, moves: [] }]]);
  const queue = [start];
  for (const from of queue) {
    moves.forEach(({ run, cost }, index) => {
      const to = run(from);
      if (to === undefined || to < low || to > high) return;
      const path = { cost: best.get(from).cost + cost, moves: [...best.get(from).moves, index] };
      if (best.has(to) && !better(path, best.get(to))) return;
      best.set(to, path);
      queue.push(to);
    });
  }
  return best.get(goal);
}

/** How many sequences of exactly `length` moves lead from the start to the goal. */
export function naiveWays({ start, goal, low, high, moves }, length) {
  let counts = new Map([[start, 1n]]);
  for (let step = 0; step < length; step++) {
    const next = new Map();
    for (const [from, count] of counts) {
      for (const to of moves.map(({ run }) => run(from))) {
        if (to >= low && to <= high) next.set(to, (next.get(to) ?? 0n) + count);
      }
    }
    counts = next;
  }
  return counts.get(goal);
}

/** A textbook BFS. `next` lists a value's successors in move order, with holes for no move. */
export function naiveBfs(start, next, goal = undefined) {
  const links = new Map([[start, undefined]]);
  for (const from of links.keys()) {
    if (links.has(goal)) break;
    next(from).forEach((to, move) => {
      if (to !== undefined && !links.has(to)) links.set(to, { from, move });
    });
  }
  return (target) => {
    if (!links.has(target)) return undefined;
    const values = [target];
    const moves = [];
    for (let link = links.get(target); link; link = links.get(link.from)) {
      values.push(link.from);
      moves.push(link.move);
    }
    return { values: values.reverse(), moves: moves.reverse() };
  };
}
