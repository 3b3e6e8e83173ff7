// Loaded before the program. The file holds how many milliseconds its clock is ahead.
const { readFileSync } = require('node:fs');
const realNow = Date.now;
Date.now = () => realNow() + Number(readFileSync(process.env.CLOCK_FILE, 'utf8'));
