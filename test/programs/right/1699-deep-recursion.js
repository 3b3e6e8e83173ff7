// 100,000 calls deep, which fits in the stack that Baekjoon gives Node.
const n = Number(require('fs').readFileSync(0, 'utf8'));
const known = new Int8Array(n + 1);

function terms(value) {
  if (value === 0 || known[value]) return known[value];
  let best = 4;
  for (let root = 1; root * root <= value; root++)
    best = Math.min(best, 1 + (known[value - root * root] || terms(value - root * root)));
  return (known[value] = best);
}

console.log(terms(n));
