/** Random puzzles that use every feature of the language, as a line and for the oracle. */
import fc from 'fast-check';
import {
  combined,
  conditions,
  expressions,
  joined,
  name,
  number,
  small,
} from './random-expressions.js';

const CENTRES = [
  0n,
  0n,
  0n,
  50n,
  2n ** 31n,
  -(2n ** 31n),
  2n ** 52n - 200n,
  2n ** 52n,
  -(2n ** 53n),
  10n ** 30n,
];
const sometimes = (arbitrary) =>
  fc.oneof(fc.constant(undefined), fc.constant(undefined), arbitrary);
const tuple = (parts) => (parts.length === 1 ? `${parts[0]}` : `(${parts.join(', ')})`);

/** A chain of affine steps and divisions, applied to the distance from `centre`. */
function invertible(variable, centre) {
  const step = fc.tuple(
    fc.constantFrom('+', '-', '+', '-', '*', '/'),
    fc.constantFrom(1n, 1n, 2n, 3n, 5n, -1n, -2n).map(number),
  );
  return fc.array(step, { minLength: 1, maxLength: 2 }).map((steps) => {
    const offset = combined(name(variable), '-', number(centre));
    return combined(
      steps.reduce((left, [operator, right]) => combined(left, operator, right), offset),
      '+',
      number(centre),
    );
  });
}

function loopOver(variable, names) {
  const end = fc.oneof(small, joined(expressions(names, 1), ['%'], fc.constant(number(4n))));
  return fc.tuple(end, end, fc.boolean()).map(([a, b, listed]) => ({
    variable,
    text: ` for ${variable} in ${listed ? `[${a.text}, ${b.text}]` : `${a.text}..${b.text}`}`,
    values(scope) {
      const low = a.run(scope);
      const high = b.run(scope);
      if (low === undefined || high === undefined) return [];
      return listed
        ? [low, high]
        : Array.from({ length: Number(high - low) + 1 }, (_, at) => low + BigInt(at));
    },
  }));
}

function moves({ names, centre, radius, plain, costs }) {
  return fc.constantFrom(...(plain ? [0] : [0, 0, 1, 2])).chain((depth) => {
    const own = ['i', 'j'].slice(0, depth);
    const all = [...names, ...own];
    const wrapped = expressions(all, 2).map((any) =>
      combined(combined(any, '%', number(radius + 1n)), '+', number(centre)),
    );
    const part = (variable) =>
      plain
        ? invertible(variable, centre)
        : fc.oneof(
            invertible(variable, centre),
            joined(fc.constant(name(variable)), ['+', '-'], expressions(all, 0)),
            wrapped,
          );
    const varying = joined(
      expressions(all, 1),
      ['-'],
      fc.constant(combined(name(all.at(-1)), '%', number(3n))),
    );
    return fc.record({
      result: fc.tuple(...names.map(part)),
      loops: fc.tuple(
        ...own.map((variable, at) => loopOver(variable, all.slice(0, names.length + at))),
      ),
      guard: sometimes(conditions(all)),
      cost: costs ? fc.constantFrom(...costs).map(number) : varying,
    });
  });
}

function assemble({ names, centre, radius }, { start, goal, until, where, rules }) {
  const scopeOf = (state) => Object.fromEntries(names.map((one, at) => [one, state[at]]));
  const texts = rules.map(({ result, loops, guard, cost }) =>
    [
      tuple(result.map(({ text }) => text)),
      ...loops.map(({ text }) => text),
      guard ? ` if ${guard.text}` : '',
      ` cost ${cost.text}`,
    ].join(''),
  );
  const tail = `in ${centre - radius}..${centre + radius}${where ? ` where ${where.text}` : ''}`;
  const tryMove = ({ result, loops, guard, cost }, index, state) =>
    loops
      .reduce(
        (scopes, loop) =>
          scopes.flatMap((scope) =>
            loop.values(scope).map((value) => ({ ...scope, [loop.variable]: value })),
          ),
        [scopeOf(state)],
      )
      .filter((scope) => !guard || guard.run(scope))
      .map((scope) => ({
        to: result.map(({ run }) => run(scope)),
        cost: cost.run(scope),
        name: `${[index, ...loops.map(({ variable }) => scope[variable])]}`,
      }))
      .filter(
        ({ to, cost }) =>
          cost >= 0n && to.every((part) => part >= centre - radius && part <= centre + radius),
      )
      .filter(({ to }) => !where || where.run(scopeOf(to)));
  return {
    line: `${tuple(start)} ${until ? `until ${until.text}` : tuple(goal)} using ${texts.join(', ')} ${tail}`,
    start,
    isGoal: (state) => (until ? until.run(scopeOf(state)) === true : `${state}` === `${goal}`),
    next: (state) => rules.flatMap((rule, index) => tryMove(rule, index, state)),
    features: {
      tuple: names.length > 1,
      until: !!until,
      where: !!where,
      family: rules.some(({ loops }) => loops.length > 0),
    },
  };
}

export const puzzles = fc
  .record({
    shape: fc.constantFrom(
      [1, 3n],
      [1, 12n],
      [1, 25n],
      [1, 25n],
      [1, 150n],
      [2, 2n],
      [2, 4n],
      [3, 1n],
    ),
    centre: fc.constantFrom(...CENTRES),
    plain: fc.boolean(),
    costs: fc.constantFrom(
      [1n],
      [1n],
      [1n],
      [0n],
      [0n, 1n],
      [0n, 1n, 2n, 5n],
      [1n, 2n ** 51n],
      undefined,
    ),
  })
  .chain(({ shape: [parts, radius], ...rest }) => {
    const setting = { ...rest, radius, names: ['x', 'y', 'z'].slice(0, parts) };
    const end = fc.tuple(
      ...setting.names.map(() => fc.bigInt(rest.centre - radius, rest.centre + radius)),
    );
    const rare = joined(fc.constant(combined(name('x'), '%', number(11n))), ['=='], small);
    return fc
      .record({
        start: end,
        goal: end,
        until: sometimes(fc.oneof(rare, joined(rare, ['and'], conditions(setting.names)))),
        where: sometimes(conditions(setting.names)),
        rules: fc.array(moves(setting), { minLength: 3, maxLength: 6 }),
      })
      .map((drawn) => assemble(setting, drawn));
  });
