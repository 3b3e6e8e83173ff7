// Students' programs, right and wrong: `node student.cjs NAME < input`.
const [a, b, c] = require('node:fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);

/** A plain queue. `next` gives [value, label, cost] for each move. */
function bfs(start, goal, next) {
  const found = new Map([[start, { cost: 0 }]]);
  for (const [x, { cost }] of found) {
    if (x === goal) break;
    for (const [y, label, price = 1] of next(x)) {
      if (!found.has(y)) found.set(y, { cost: cost + price, from: x, label });
    }
  }
  const steps = [];
  for (let x = goal; found.has(goal) && x !== start; x = found.get(x).from)
    steps.push([x, found.get(x).label]);
  return { cost: found.get(goal)?.cost ?? -1, steps: steps.reverse() };
}

const within = (most, moves) => moves.filter(([y]) => y >= 0 && y <= most);
const seek = (x) => within(100000, [[x * 2], [x + 1], [x - 1]]);
const plusOne = ({ cost }) => (cost < 0 ? -1 : cost + 1);

function backward({ stuck = false, lastStep = 1, extra = 1 }) {
  let count = 0;
  for (let x = b; x >= a; count++) {
    if (x === a) return count - 1 + lastStep + extra;
    if (x % 2 === 0) x /= 2;
    else if (x % 10 === 1) x = (x - 1) / 10;
    else if (!stuck) break;
  }
  return -1;
}

function fourops(order, square = (x) => x * x) {
  const moves = { '*': square, '+': (x) => x + x, '/': () => 1 };
  const { cost, steps } = bfs(a, b, (x) =>
    within(
      1e9,
      [...order].map((sign) => [moves[sign](x), sign]),
    ),
  );
  return cost <= 0 ? cost : steps.map(([, sign]) => sign).join('');
}

/** Stands for an array that the judge's 512 MB cannot hold. */
function allocate(length) {
  if (length * 4 > 512 * 2 ** 20) throw new RangeError('Array buffer allocation failed');
}

function ways({ distinct = false, whenEqual = 1 }) {
  if (a === b) return `0\n${whenEqual}`;
  const seen = new Map([[a, { depth: 0, ways: 1 }]]);
  for (const [x, here] of seen) {
    const next = seek(x).flat();
    for (const y of distinct ? new Set(next) : next) {
      if (!seen.has(y)) seen.set(y, { depth: here.depth + 1, ways: 0 });
      if (seen.get(y).depth === here.depth + 1) seen.get(y).ways += here.ways;
    }
    if (x === b) return `${here.depth}\n${here.ways}`;
  }
}

function escapeRoom(testedAfter) {
  const { cost } = bfs(a, c, (x) => {
    const lowered = x === 0 ? 0 : 2 * x - 10 ** (`${2 * x}`.length - 1);
    return within(99999, testedAfter || 2 * x <= 99999 ? [[x + 1], [lowered]] : [[x + 1]]);
  });
  return cost < 0 || cost > b ? 'ANG' : cost;
}

/** Halves the goal while that brings it nearer, always rounding an odd one down. */
function greedy(goal) {
  if (goal <= a || goal === 1) return Math.abs(a - goal);
  return Math.min(goal - a, 1 + (goal % 2) + greedy(Math.floor(goal / 2)));
}

const calc = (cap) => bfs(1, a, (x) => within(cap, [[x * 2], [Math.floor(x / 3)]])).cost;

const PROGRAMS = {
  'atob right': () => backward({}),
  'atob never ends': () => backward({ stuck: true }),
  'atob last step': () => backward({ lastStep: 0 }),
  'atob no plus one': () => backward({ extra: 0 }),
  'atob overflow': () => plusOne(bfs(a, b, (x) => within(b, [[x * 2], [(x * 10 + 1) | 0]]))),
  'atob array': () => allocate(b) ?? backward({}),
  'fourops right': () => fourops('*+/'),
  'fourops tie': () => fourops('+*/'),
  'fourops array': () => allocate(b) ?? fourops('*+/'),
  'fourops overflow': () => fourops('*+/', (x) => Math.imul(x, x)),
  'calc cap 101000': () => calc(101000),
  'boj-1697 swapped': () => bfs(Math.min(a, b), Math.max(a, b), seek).cost,
  'boj-1697 greedy': () => greedy(b),
  'boj-12851 one way': () => ways({ distinct: true }),
  'boj-12851 equal ends': () => ways({ whenEqual: 0 }),
  'boj-13549 plain queue': () =>
    bfs(a, b, (x) => within(100000, [[x * 2, '', 0], [x + 1], [x - 1]])).cost,
  'boj-13913 other path': () => {
    const { cost, steps } = bfs(a, b, seek);
    return `${cost}\r\n${[a, ...steps.map(([x]) => x)].join(' ')} `;
  },
  'boj-16397 right': () => escapeRoom(false),
  'boj-16397 late limit': () => escapeRoom(true),
};

console.log(`${PROGRAMS[process.argv[2]]()}`);
