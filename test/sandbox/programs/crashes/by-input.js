const deeper = (n) => deeper(n + 1) + 1;
const kind = require('fs').readFileSync(0, 'utf8').trim();
if (kind === 'null') [][1][0] = 1;
if (kind === 'undefinedName') visited;
if (kind === 'noFile') require('fs').readFileSync('in.txt');
