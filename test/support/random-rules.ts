/**
 * Random text in the move language, of no particular shape. Unlike random-expressions.ts it writes
 * few brackets, so that one chain mixes constants and variables, as `x+6/2*x` does. Some parts are
 * undefined always, such as `1/0`, and some only at certain states.
 */
import fc from 'fast-check';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export const GIVEN = 'given a=[2, 0, -3, 5]';

const CONSTANT_PARTS = ['6/2', '7/2', '7%4', '2^2', '(1-3)', 'a[0]', 'abs(-2)', '(-7)/2', '0'];
const UNDEFINED_PARTS = ['1/0', 'a[9]', 'sqrt(-1)', '2^(-1)', '3%0'];
const OF_ONE = 'abs abs sqrt digits bits digitsum popcount reverse'.split(' ');
const OF_TWO = 'min max min max gcd lcm xor bitand bitor digit concat digits'.split(' ');
const COMPARATORS = ['<', '<=', '>', '>=', '>', '>=', '==', '!='];

class Writer {
  constructor(seed) {
    this.generator = xoroshiro128plus(seed);
    // The first outputs of neighbouring seeds are alike.
    this.generator.jump();
  }

  int(low, high) {
    return uniformInt(this.generator, low, high);
  }

  pick(choices) {
    return choices[this.int(0, choices.length - 1)];
  }

  chance(percent) {
    return this.int(0, 99) < percent;
  }

  several(least, most, write) {
    return Array.from({ length: this.int(least, most) }, write);
  }

  constant() {
    if (this.chance(3)) return this.pick(UNDEFINED_PARTS);
    return this.chance(25) ? this.pick(CONSTANT_PARTS) : `${this.int(1, 5)}`;
  }

  atom(names, depth) {
    if (depth <= 0 || this.chance(70)) return this.chance(50) ? this.pick(names) : this.constant();
    const inner = () => this.expression(names, depth - 1);
    return this.pick([
      () => `(${inner()})`,
      () => `(-(${inner()}))`,
      () => `${this.pick(OF_ONE)}(${inner()})`,
      () => `${this.pick(OF_TWO)}(${inner()}, ${inner()})`,
      () => `${this.pick(['min', 'max'])}(${inner()}, ${inner()})`,
      () => `a[${inner()}]`,
      () => `(${inner()})^${this.pick(['0', '1', '2', `(${this.pick(names)}%3)`])}`,
      () => `${this.pick(['setdigit', 'swap', 'replace'])}(${inner()}, 1, ${this.int(0, 2)})`,
      () => `factorial(min(${inner()}, 5))`,
    ])();
  }

  expression(names, depth = 2, first = this.atom(names, depth)) {
    const links = this.several(
      0,
      depth + 1,
      () => this.pick([...'++--**/%']) + this.atom(names, depth),
    );
    return first + links.join('');
  }

  set(names) {
    const item = () => (this.chance(60) ? this.constant() : `(${this.expression(names, 0)})%5`);
    return this.pick([
      () => `${item()}..${item()}`,
      () => `${this.int(-1, 2)}..${this.int(2, 4)}`,
      () => `[${this.several(0, 3, item).join(', ')}]`,
      () => 'a',
      () => `${this.pick(['divisors', 'factors'])}(min(${this.pick(names)}, 30))`,
    ])();
  }

  condition(names, depth = 2) {
    if (depth === 2 && this.chance(15)) return this.thresholds(names);
    const side = () => (this.chance(50) ? this.pick(names) : this.expression(names, 1));
    const link = () => this.pick(COMPARATORS) + (this.chance(60) ? this.constant() : side());
    if (depth > 0 && this.chance(40)) {
      const inner = () => this.condition(names, depth - 1);
      if (this.chance(25)) return `not (${inner()})`;
      return `(${this.several(2, 3, inner).join(this.pick([' and ', ' or ']))})`;
    }
    if (this.chance(25)) return `${this.pick(names)}${this.pick(['>', '<'])}${this.int(0, 6)}`;
    if (this.chance(50)) return side() + link() + (this.chance(15) ? link() : '');
    return this.pick([
      () => `${side()} ${this.pick(['in', 'not in'])} ${this.set(names)}`,
      () => `${this.pick(['even', 'odd', 'prime'])}((${side()})%99)`,
      () => `${this.pick(['even', 'odd'])}(${this.pick(names)})`,
      () => `${this.pick(names)}%${this.constant()}${this.pick(['==', '!='])}${this.int(0, 1)}`,
      () => `${this.pick(UNDEFINED_PARTS)}>0`,
      () => `a[${this.pick(names)}]>0`,
    ])();
  }

  /** A condition of `and`, `or` and `not` over lower bounds, which is the kind that has a trend. */
  thresholds(names, depth = 2) {
    const bound = () => `${this.pick(names)}>${this.int(0, 5)}`;
    if (depth === 0 || this.chance(20))
      return this.pick([
        bound,
        bound,
        () => `${this.constant()}>0`,
        () => 'a[9]>0',
        () => `${bound()}>1/0`,
      ])();
    const parts = this.several(2, 2, () => this.thresholds(names, depth - 1));
    return `${this.chance(15) ? 'not ' : ''}(${parts.join(this.pick([' and ', ' or ']))})`;
  }

  /** `wild` is how often, in percent, a part of the move is anything at all rather than a usual one. */
  move(names, wild = 50) {
    const scope = [...names];
    let loops = '';
    for (const name of ['i', 'j']) {
      if (!this.chance(wild / 3)) break;
      loops += ` for ${name} in ${this.set(scope)}`;
      scope.push(name);
    }
    const usual = (name) =>
      this.pick([
        () => name,
        () => `${name}${this.pick([...'+-+*/'])}${this.constant()}`,
        () => `${name}${this.pick([...'+-+*'])}${this.pick(scope)}`,
        () => `${name}${this.pick([...'+-'])}${this.constant()}*${this.pick(scope)}`,
        () => `${this.constant()}*${name}${this.pick([...'+-'])}${this.constant()}`,
      ])();
    const parts = names.map((name) =>
      this.chance(wild)
        ? this.expression(scope, 2, this.chance(60) ? name : undefined)
        : usual(name),
    );
    const condition = this.chance(wild) ? ` if ${this.condition(scope)}` : '';
    const price = this.chance(wild) ? `${this.pick(scope)}%3-${this.int(0, 1)}` : this.int(0, 4);
    return `(${parts.join(', ')})${loops}${condition}${this.chance(15) ? ` cost ${price}` : ''}`;
  }

  /** A whole line for /solve. `goalFrom` may pick a goal that the start leads to. */
  line(goalFrom = () => undefined) {
    const names = this.pick([['x'], ['x'], ['x', 'y']]);
    const wild = this.pick([0, 10, 25, 50]);
    const least = this.chance(20) ? -6 : 0;
    const written = (state) => (names.length > 1 ? `(${state.join(', ')})` : `${state[0]}`);
    const start = written(names.map(() => this.int(least, 12)));
    const rules = [
      this.several(1, 3, () => this.move(names, wild)).join(', '),
      this.chance(50) ? `in ${least}..${names.length > 1 ? 14 : this.pick([14, 60, 200])}` : '',
      this.chance(15) ? `where ${this.condition(names, 1)}` : '',
      GIVEN,
    ].join(' ');
    const aim = this.pick([
      () => written(names.map(() => this.int(least, 14))),
      () => written(goalFrom(`${start} using ${rules}`, this) ?? names.map(() => 3)),
      () => written(goalFrom(`${start} using ${rules}`, this) ?? names.map(() => 0)),
      () => `until ${this.pick(names)}${this.pick(COMPARATORS)}${this.pick([0, this.int(0, 60)])}`,
      () => `until ${this.condition(names)}`,
    ])();
    return `${start} ${aim} using ${rules}${this.chance(12) ? ` at most ${this.int(0, 6)}` : ''}`;
  }
}

/** Draws what `write` makes with a writer. A failure prints that, and it is not shrunk. */
export const drawn = (write) =>
  fc.noShrink(fc.noBias(fc.integer())).map((seed) => write(new Writer(seed)));
