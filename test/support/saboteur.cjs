// Preloaded into the bot, this makes a worker die or hang as it lays out a row of a trace.
const { padStart } = String.prototype;

String.prototype.padStart = function (...args) {
  if (this.endsWith('666001')) process.exit(1);
  while (this.endsWith('666002'));
  return padStart.apply(this, args);
};
