const queue = [0];
const seen = new Set([0]);
for (let at = 0; at < queue.length; at++)
  for (const y of [queue[at] - 1, queue[at] + 1]) if (-9 <= y && y <= 9 && !seen.has(y)) queue.push(y);
