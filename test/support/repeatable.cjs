// Loaded before the program, so that the examples in the docs always get the same daily puzzle and
// the same order of choices.
const { createHash } = require('node:crypto');

const realNow = Date.now;
const shift = Date.parse('2027-01-04T09:00:00Z') - realNow();
Date.now = () => realNow() + shift;

let draws = 0;
Math.random = () => {
  const seed = `${process.argv.slice(2).join(' ')} ${draws++}`;
  return createHash('sha256').update(seed).digest().readUInt32BE() / 2 ** 32;
};
