/** Makes a problem's legal inputs, out of those that its kind offers and those that were aimed. */
import { attempt, UserError } from '../../base/index.js';
import type { Listing } from '../listing.js';
import type { Mistake, MistakeKind } from '../mistake.js';
import { EXTREMES, type Extreme, type InputMaker, type TestCase } from '../problem.js';
import AIMED from './aimed-inputs.json' with { type: 'json' };
import { Chance } from './chance.js';
import type { Inputs } from './definition.js';
import { readWholeInput } from './whole-input.js';

/** The required cases are the same for every seed. */
const REQUIRED_SEED = 1;
const REQUIRED_RANDOM = { small: 4, any: 6 };
const TRIES_FOR_LEGAL = 20;
const MANY_CASES = 40;

function isLegal<Input>(inputs: Inputs<Input>, input: Input): boolean {
  return (
    !(attempt(() => inputs.validate(input)) instanceof UserError) && !inputs.isDoubtful?.(input)
  );
}

export function* legalOnes<Input>(inputs: Inputs<Input>, all: Iterable<Input>): Generator<Input> {
  for (const input of all) if (isLegal(inputs, input)) yield input;
}

function firstLegal<Input>(inputs: Inputs<Input>, make: () => Input): Input | undefined {
  for (let tries = 0; tries < TRIES_FOR_LEGAL; tries++) {
    const input = make();
    if (isLegal(inputs, input)) return input;
  }
  return undefined;
}

function randomOnes<Input>(
  inputs: Inputs<Input>,
  length: number,
  size: 'small' | 'any',
  chance: Chance,
): Input[] {
  const drawn = Array.from({ length }, () => firstLegal(inputs, () => inputs.random(size, chance)));
  return drawn.filter((input) => input !== undefined);
}

function* withoutRepeats<Input>(inputs: Inputs<Input>, all: Iterable<Input>): Generator<Input> {
  const seen = new Set<string>();
  for (const input of all) {
    const text = inputs.format.write(input);
    if (!seen.has(text)) yield input;
    seen.add(text);
  }
}

/** A small input for each mistake. `npm run tricky:waves` searches for these, so a judging need not. */
function aimedTests<Input>(id: string, { format }: Inputs<Input>): TestCase<Input>[] {
  const stored: Partial<Record<string, Partial<Record<string, string[]>>>> = AIMED;
  const reason = (name: string): Extreme | Mistake =>
    EXTREMES.find((extreme) => extreme === name) ?? { kind: name as MistakeKind };
  return Object.entries(stored[id] ?? {}).map(([text, shows = []]) => ({
    cases: readWholeInput(text, format),
    shows: shows.map(reason),
  }));
}

function trickyTests<Input>({ id, example }: Listing, inputs: Inputs<Input>): TestCase<Input>[] {
  const chance = new Chance(REQUIRED_SEED);
  const several: TestCase<Input>[] = inputs.format.several
    ? [{ cases: randomOnes(inputs, 8, 'small', chance), shows: [{ kind: 'notReset' }] }]
    : [];
  return [
    { cases: readWholeInput(example, inputs.format), shows: ['example'] },
    ...aimedTests(id, inputs),
    ...several,
    ...inputs.tricky(chance).filter(({ cases }) => cases.every((one) => isLegal(inputs, one))),
  ];
}

export function waveInputMaker<Input>(
  listing: Listing,
  inputs: Inputs<Input>,
  seed: number,
): InputMaker<Input> {
  const chance = new Chance(seed);
  const fixed = (): Chance => new Chance(REQUIRED_SEED);
  return {
    tricky: () => trickyTests(listing, inputs),
    aimed: () => [
      ...randomOnes(inputs, REQUIRED_RANDOM.small, 'small', fixed()),
      ...randomOnes(inputs, REQUIRED_RANDOM.any, 'any', fixed()),
    ],
    small: () => withoutRepeats(inputs, legalOnes(inputs, inputs.small(fixed()))),
    countOfAll: () => undefined,
    patterned: () => legalOnes(inputs, inputs.patterned(fixed())),
    random: (size) => firstLegal(inputs, () => inputs.random(size, chance)),
    near: (input) => firstLegal(inputs, () => inputs.near(input, chance)),
    manyCases: () => inputs.format.several && randomOnes(inputs, MANY_CASES, 'any', fixed()),
  };
}
