/** Whatever the analysis claims of a move, the evaluator has to confirm at every state that is tried. */
import fc from 'fast-check';
import { expect, test } from 'vitest';

import { modulo, UNMETERED as meter } from '../../src/base/index.js';
import * as analysis from '../../src/engine/analysis/index.js';
import { invert } from '../../src/engine/compile/inverses.js';
import { Trends } from '../../src/engine/methods/dominance/trends.js';
import * as language from '../../src/rules/index.js';
import { drawn, GIVEN } from '../support/random-rules.js';
import { SWEEP } from '../support/sweep.js';

const { evaluate, evaluateAll, evaluateSet, holds, land } = language;
const RUNS = { numRuns: SWEEP ? 4000 : 200 };

/** A move, a box of states, and some states in it. An end of the box may be infinite. */
const samples = (partCounts) =>
  drawn((writer) => {
    const names = ['x', 'y'].slice(0, writer.pick(partCounts));
    const ends = names.map(() => {
      const low = writer.pick([0, 0, 1, 2, writer.int(-12, 12)]);
      return [low, low + writer.pick([0, 3, 9, 120])];
    });
    return {
      text: `${writer.move(names, writer.pick([10, 50, 90]))} ${GIVEN}`,
      names,
      box: ends.map(([low, high]) => ({
        low: writer.chance(15) ? -Infinity : BigInt(low),
        high: writer.chance(30) ? Infinity : BigInt(high),
      })),
      states: writer.several(6, 6, () => ends.map(([low, high]) => BigInt(writer.int(low, high)))),
      condition: writer.thresholds(names, 3),
      signs: names.map(() => writer.pick([1, 1, -1, 0])),
    };
  });

/** The state with each choice of values for the move's `for` variables. */
function scopesOf(rules, state) {
  const scopes = [];
  language.forEachChoice(rules, state, meter, (_move, scope) => void scopes.push([...scope]));
  return scopes;
}

/**
 * `check` calls `confirm(claim, isTrue)` for each claim that it can test. Every claim that is named
 * has to come up often, so that an analysis which declines everything does not pass.
 */
function checking(claims, check, partCounts = [1, 2]) {
  const counts = Object.fromEntries(claims.map((claim) => [claim, 0]));
  const confirm = (claim, isTrue) => {
    counts[claim]++;
    if (!isTrue) throw new Error(`The evaluator contradicts ${claim}`);
  };
  fc.assert(
    fc.property(samples(partCounts), (sample) => {
      const { rules } = language.parseRules(sample.text, sample.names);
      const scopes = sample.states.flatMap((state) => scopesOf(rules, state).slice(0, 4));
      check({ ...sample, rules, move: rules.moves[0], scopes }, confirm);
    }),
    RUNS,
  );
  for (const claim of claims) expect(counts[claim], claim).toBeGreaterThan(5);
}

/** Every expression in a move, the parts of others too. */
function expressionsOf({ result, condition, cost }) {
  const nodes = [];
  const note = (node) => (nodes.push(node), node);
  for (const node of [...result, cost]) language.rewrite(node, note);
  if (condition) language.rewriteCondition(condition, note);
  return nodes;
}

const conditionsIn = (node) =>
  node ? [node, ...(node.parts ?? (node.inner ? [node.inner] : [])).flatMap(conditionsIn)] : [];
const within = (value, { low, high }) => value >= low && value <= high;
const inBox = (values, box) => values.every((value, at) => within(value, box[at]));
const inRegion = (values, region) => region.every((form) => analysis.valueAt(form, values) >= 0n);
const same = (a, b) => `${a}` === `${b}`;

function loopBox(box, { loops }) {
  return loops.reduce((all, { set }) => [...all, analysis.setBounds(set, all, meter)], box);
}

function linearValue({ slot, slope, offset, divisions }, scope) {
  const divided = divisions.reduce(
    (value, step) => language.operate(step.slope * value + step.offset, '/', step.divisor, meter),
    scope[slot] ?? 0n,
  );
  return slope * divided + offset;
}

test('linear and affine forms have the value of their expression', () => {
  const claims = ['linearForm', 'affineForm', 'casesOf', 'affineBounds', 'substituted', 'folder'];
  checking(claims, ({ move, scopes, box }, confirm) => {
    for (const node of expressionsOf(move)) {
      const linear = analysis.linearForm(node, meter);
      const affine = analysis.affineForm(node, meter);
      const cases = analysis.casesOf(node, meter);
      const bounds = affine && analysis.affineBounds(affine, loopBox(box, move));
      const folded = language.rewrite(node, analysis.folder(meter));
      for (const scope of scopes) {
        const value = evaluate(node, scope, meter);
        confirm('folder', evaluate(folded, scope, meter) === value);
        if (linear) confirm('linearForm', linearValue(linear, scope) === value);
        const own = cases?.filter(({ region }) => inRegion(scope, region));
        if (own)
          confirm(
            'casesOf',
            same(
              own.map(({ form }) => analysis.valueAt(form, scope)),
              value,
            ),
          );
        if (!affine) continue;
        confirm('affineForm', analysis.valueAt(affine, scope) === value);
        confirm('affineBounds', within(value, bounds));
        const tripled = scope.map((_, slot) => analysis.slotForm(slot, 3n));
        const there = evaluate(
          node,
          scope.map((part) => 3n * part),
          meter,
        );
        for (const form of [
          analysis.substituted(affine, tripled),
          analysis.affineForm(node, meter, tripled),
        ])
          confirm('substituted', analysis.valueAt(form, scope) === there);
      }
    }
  });
});

test('bounds hold every value, landing and change', () => {
  const claims = ['setBounds', 'boundsOf', 'scopeBounds', 'moveBounds', 'changeBounds', 'changeOf'];
  checking(claims, ({ move, scopes, box, names }, confirm) => {
    const whole = loopBox(box, move);
    for (const node of expressionsOf(move)) {
      const bounds = analysis.boundsOf(node, whole, meter);
      for (const value of scopes.flatMap((scope) => evaluate(node, scope, meter) ?? []))
        confirm('boundsOf', within(value, bounds));
    }
    const narrow = analysis.scopeBounds(move, box, meter);
    const bounds = analysis.moveBounds(move, box, meter);
    for (const scope of scopes) {
      confirm('setBounds', inBox(scope, whole));
      const landing = land(move, scope, meter);
      if (!landing) continue;
      confirm('scopeBounds', narrow && inBox(scope, narrow));
      confirm(
        'moveBounds',
        inBox(landing.state, bounds.result) && within(landing.cost, bounds.cost),
      );
      const change = landing.state.map((part, at) => part - scope[at]);
      for (const slot of names.keys())
        confirm(
          'changeBounds',
          within(change[slot], analysis.changeBounds(move, slot, narrow, meter)),
        );
      for (const terms of analysis.signedSums(names.length, true)) {
        const total = analysis.valueAt({ terms, offset: 0n }, change);
        confirm('changeOf', within(total, analysis.changeOf(terms, move, narrow, meter)));
      }
    }
  });
});

test('regions and boxes hold the states at which a condition is true', () => {
  const claims = [
    'canBe',
    'regionsOf',
    'exact regions',
    'boxesWhere',
    'exact boxes',
    'enclosing',
    'conjuncts',
    'slotsIn',
  ];
  checking(claims, ({ move, scopes, box }, confirm) => {
    const whole = loopBox(box, move);
    for (const node of conditionsIn(move.condition)) {
      const { regions, exact } = analysis.regionsOf(node, meter);
      const boxed = analysis.boxesWhere(node, whole, meter);
      const slots = analysis.slotsIn((look) => language.rewriteCondition(node, look));
      for (const scope of scopes) {
        const truth = holds(node, scope, meter);
        const inRegions = regions.some((region) => inRegion(scope, region));
        const inBoxes = boxed.boxes.some((one) => inBox(scope, one));
        const rejoined = analysis.conjunction(analysis.conjuncts(node));
        const masked = scope.map((part, slot) => (slots.has(slot) ? part : 77n));
        confirm('conjuncts', holds(rejoined, scope, meter) === truth);
        confirm('slotsIn', holds(node, masked, meter) === truth);
        if (truth !== undefined) confirm('canBe', analysis.canBe(truth, node, whole, meter));
        if (exact) confirm('exact regions', inRegions === truth);
        if (boxed.exact) confirm('exact boxes', inBoxes === truth);
        if (!truth) continue;
        confirm('regionsOf', inRegions);
        confirm('boxesWhere', inBoxes);
        confirm('enclosing', inBox(scope, analysis.enclosing(boxed.boxes)));
      }
    }
  });
});

test('what is said to repeat modulo a number does', () => {
  const claims = ['deciding', 'decidingTruth', 'driftOf', 'testedDivisor'];
  const check = ({ move, scopes }, confirm) => {
    const moved = (scope, by) => scope.map((part, at) => part + BigInt(1 - 3 * at) * by);
    for (const node of expressionsOf(move)) {
      const drift = move.loops.length === 0 ? analysis.driftOf(node) : undefined;
      for (const [at, scope] of scopes.entries()) {
        const modulus = BigInt(at % 5);
        const reduced = (value) =>
          value !== undefined && modulus ? modulo(value, modulus) : value;
        const value = evaluate(node, scope, meter);
        const period = analysis.deciding(node, modulus);
        if (period > 0n)
          confirm(
            'deciding',
            reduced(evaluate(node, moved(scope, period), meter)) === reduced(value),
          );
        if (!drift) continue;
        const later = evaluate(node, moved(scope, drift.period), meter);
        confirm('driftOf', later === (value === undefined ? undefined : value + drift.gain));
      }
    }
    for (const node of conditionsIn(move.condition)) {
      const period = analysis.decidingTruth(node);
      const divisor = analysis.testedDivisor(node, meter);
      for (const scope of scopes) {
        const truth = holds(node, scope, meter);
        if (period > 0n)
          confirm('decidingTruth', holds(node, moved(scope, period), meter) === truth);
        if (divisor !== undefined)
          confirm('testedDivisor', divisor !== 0n && truth === (scope[0] % divisor === 0n));
      }
    }
  };
  checking(claims, check, [1]);
});

test('members, shifts, pieces and inverses lead where their move does', () => {
  const claims = [
    'memberOf',
    'shiftOf',
    'piecesOf',
    'reversedPiece',
    'keepsStride',
    'stridesInside',
    'invert',
  ];
  checking(claims, ({ rules, move, scopes, names }, confirm) => {
    const shift = analysis.shiftOf(move, meter);
    const inverse = invert(rules, meter)?.rules;
    for (const scope of scopes) {
      const state = scope.slice(0, names.length);
      const landing = land(move, scope, meter);
      const next = evaluateAll(move.result, scope, meter);
      const member = analysis.memberOf(move, scope.slice(names.length), meter);
      const own = member && land(member, state, meter);
      confirm('memberOf', same(own?.state, landing?.state) && own?.cost === landing?.cost);
      if (shift)
        confirm(
          'shiftOf',
          same(
            next,
            state.map((part, at) => part + shift[at]),
          ),
        );
      if (
        inverse &&
        next &&
        (inverse.moves[0].loops.length === 0 || scopesOf(inverse, next).length < 200)
      ) {
        const sources = scopesOf(inverse, next).flatMap(
          (one) => land(inverse.moves[0], one, meter) ?? [],
        );
        confirm(
          'invert',
          sources.some((one) => same(one.state, state)) === (landing !== undefined),
        );
        confirm(
          'invert',
          sources.every((one) => same(land(move, one.state, meter)?.state, next)),
        );
      }
      const pieces = member && analysis.piecesOf(member, meter);
      if (!pieces) continue;
      const [piece, ...others] = pieces.filter((one) => analysis.applyPiece(one, state));
      confirm('piecesOf', others.length === 0 && same(analysis.applyPiece(piece, state), next));
      const reversed = analysis.reversedPiece(piece);
      if (reversed) confirm('reversedPiece', same(analysis.applyPiece(reversed, next), state));
      const stride = next.map((part, at) => part - state[at]);
      const after = (times) => state.map((part, at) => part + times * stride[at]);
      const strides = analysis.stridesInside(piece.region, state, stride);
      for (const times of [1n, 2n, 7n]) {
        const inside = inRegion(after(times), piece.region);
        confirm('stridesInside', inside === within(times, strides));
        if (inside && analysis.keepsStride(piece, stride))
          confirm(
            'keepsStride',
            same(evaluateAll(member.result, after(times), meter), after(times + 1n)),
          );
      }
    }
  });
});

test('a trend holds between a state and any better one', () => {
  checking(
    ['value', 'truth', 'growth'],
    ({ move, scopes, box, signs, names, condition }, confirm) => {
      const whole = loopBox(box, move);
      const trends = new Trends(signs, whole, meter);
      const pairs = scopes
        .flatMap((scope) =>
          [1n, 4n, -3n, -9n].map((by) => {
            const other = scope.map((part, at) => part + by * BigInt(signs[at] ?? 0));
            return by > 0n ? [scope, other] : [other, scope];
          }),
        )
        .filter((pair) => pair.every((scope) => inBox(scope, whole)));
      for (const node of expressionsOf(move)) {
        const trend = trends.of(node);
        for (const pair of Number.isNaN(trend) ? [] : pairs) {
          const [worse, better] = pair.map((scope) => evaluate(node, scope, meter));
          if (trend === 0) confirm('value', worse === better);
          else if (worse !== undefined)
            confirm('value', trend > 0 ? better >= worse : better <= worse);
        }
      }
      const another = language.parseCondition(
        condition,
        names,
        undefined,
        language.definitionsIn(`x ${GIVEN}`),
      );
      for (const node of [move.condition, another].flatMap(conditionsIn)) {
        const trend = trends.truth(node);
        for (const pair of Number.isNaN(trend) ? [] : pairs) {
          const [worse, better] = pair.map((scope) => holds(node, scope, meter));
          if (trend === 0 || worse === trend > 0) confirm('truth', better === worse);
        }
      }
      for (const { set } of move.loops) {
        for (const pair of trends.growth(set) >= 0 ? pairs : []) {
          const [worse, better] = pair.map((scope) => evaluateSet(set, scope, meter));
          if (set.kind !== 'range') confirm('growth', same(worse, better));
          else if (worse)
            confirm('growth', better && better[0] <= worse[0] && better[1] >= worse[1]);
        }
      }
    },
  );
});
