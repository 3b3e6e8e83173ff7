// A wrong solution to A → B, for the example in terminal.md. It takes the last digit off every
// odd number, though only a 1 can have been appended.
import { readFileSync, writeSync } from 'node:fs';

const [a, b] = readFileSync(0, 'utf8').split(' ').map(Number);
let count = 1;
let value = b;
for (; value > a; count++) value = value % 2 === 0 ? value / 2 : Math.floor(value / 10);
writeSync(1, `${value === a ? count : -1}\n`);
