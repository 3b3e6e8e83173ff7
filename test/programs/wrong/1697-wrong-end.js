// It takes the newest position, which makes the search depth first.
const [start, goal] = require('fs').readFileSync(0, 'utf8').split(' ').map(Number);
const far = new Map([[start, 0]]);
const queue = [start];
while (!far.has(goal)) {
  const here = queue.pop(); // at fault
  for (const there of [here - 1, here + 1, here * 2]) {
    if (there < 0 || there > 100000 || far.has(there)) continue;
    far.set(there, far.get(here) + 1);
    queue.push(there);
  }
}
console.log(far.get(goal));
