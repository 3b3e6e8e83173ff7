// Loaded before a probed program. numhop puts numhopAt(LINE) before each of its statements, and
// numhopWatch after each variable that may be a container. This times the lines, reports twice, and
// ends the program. src/sandbox/evidence.ts describes the report.
const { writeSync } = require('node:fs');
const { performance } = require('node:perf_hooks');

const STOP_MEGABYTES = Number(process.env.NUMHOP_PROBE_MEGABYTES);
const END_ITEMS = 60_000;
const MOST_CELLS = 1_000_000;
const megabytes = () => process.memoryUsage.rss() / 2 ** 20;
const cpuMs = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000;
const isRow = (value) => Array.isArray(value) || ArrayBuffer.isView(value);
const atStart = megabytes();

const watched = new Map();
const msOn = [];
let stopMs = Number(process.env.NUMHOP_PROBE_MS) + cpuMs();
let line = 0;
let lastTime = performance.now();
let nextLook = 0;
let moments = 0;

/** Repeats and rows are looked for at the two ends of a long container, as that is slow. */
function describe(name, container) {
  const length = container.length ?? container.size;
  const facts = { name, type: container.constructor.name, length };
  const items = [];
  let at = 0;
  for (const item of container instanceof Map ? container.keys() : container)
    if (at++ < END_ITEMS || at > length - END_ITEMS) items.push(item);
  const isWhole = items.length === length;
  const cells = items.reduce((sum, item) => sum + (isRow(item) ? item.length : 0), 0);
  if (cells > 0 && isWhole) facts.cells = cells;
  if (cells > MOST_CELLS) return facts;
  const rows = items.map((item) =>
    item && typeof item === 'object' ? Object.values(item) : [item],
  );
  const isFlat = !(container instanceof Map) && items.every((item) => typeof item !== 'object');
  let least;
  let most;
  for (const part of isFlat ? container : rows.flat()) {
    if (typeof part !== 'bigint' && !Number.isFinite(part)) continue;
    if (least === undefined || part < least) least = part;
    if (most === undefined || part > most) most = part;
  }
  if (least !== undefined) Object.assign(facts, { least: `${least}`, most: `${most}` });
  if (isRow(container) && rows.every((row) => row.every((part) => typeof part !== 'object'))) {
    const repeats = new Set(rows.map(String)).size < rows.length;
    if (repeats || isWhole) facts.repeats = repeats;
  }
  return facts;
}

function* containersIn(name, value, isField = false) {
  if (isRow(value) || value instanceof Set || value instanceof Map) yield describe(name, value);
  // Students often write a Queue class of their own around an array.
  else if (!isField && value && typeof value === 'object' && value.constructor !== Object)
    for (const [field, inner] of Object.entries(value).slice(0, 10))
      yield* containersIn(`${name}.${field}`, inner, true);
}

function report() {
  const began = cpuMs();
  const containers = [...watched].flatMap(([name, read]) => [...containersIn(name, read())]);
  const moment = { line, samples: { ...msOn }, containers };
  writeSync(2, `\nnumhop-probe ${JSON.stringify(moment)}\n`);
  if (++moments === 2) process.exit(0);
  stopMs += cpuMs() - began;
}

globalThis.numhopWatch = (name, read) => watched.set(name, read);

globalThis.numhopAt = (next) => {
  const now = performance.now();
  msOn[line] = (msOn[line] ?? 0) + now - lastTime;
  lastTime = now;
  if (now >= nextLook) {
    const share = (moments + 1) / 2;
    if (cpuMs() >= share * stopMs || megabytes() - atStart >= share * STOP_MEGABYTES) report();
    lastTime = performance.now();
    nextLook = lastTime + 2;
  }
  line = next;
};
