var total = function (a, b, word, row, rows, letters, words, more) {
  console.log('debug');
  const queue = new Queue(row.reverse());
  return a + b + word.length + queue.dequeue() + rows[1][0] + (letters[1][0] === '+') + words[1].length + more.length;
};
