// Loaded before a solution that is a function. numhop adds a last line to the solution, which hands
// that function to numhopCall. Standard input holds one JSON value for each argument.
const { readFileSync } = require('node:fs');

// These judges ignore what a function prints.
console.log = console.error;

/** The values in a text, which white space outside brackets and strings separates. */
function readArguments(text) {
  const values = [];
  let depth = 0;
  let start = 0;
  for (const { 0: token, index } of text.matchAll(/"(?:\\.|[^"\\])*"|[[\]]|-?\d+/g)) {
    if (depth === 0) start = index;
    if (token === '[') depth++;
    if (token === ']') depth--;
    if (depth === 0) values.push(JSON.parse(text.slice(start, index + token.length)));
  }
  return values;
}

globalThis.numhopCall = (solution) => {
  process.stdout.write(`${solution(...readArguments(readFileSync(0, 'utf8')))}\n`);
};

// LeetCode gives every solution a Queue.
globalThis.Queue = class {
  constructor(items = []) {
    this.items = items;
    this.taken = 0;
  }
  enqueue(item) {
    this.items.push(item);
    return this;
  }
  dequeue() {
    return this.isEmpty() ? null : this.items[this.taken++];
  }
  push(item) {
    return this.enqueue(item);
  }
  pop() {
    return this.dequeue();
  }
  front() {
    return this.isEmpty() ? null : this.items[this.taken];
  }
  size() {
    return this.items.length - this.taken;
  }
  isEmpty() {
    return this.size() === 0;
  }
};
