/**
 * A challenge for a problem about a grid or a graph. It has no moves to play: numhop poses a small
 * input, and each member works out the output by hand. A small count is easy to guess, so a member
 * has one try at each input, and is then shown the answer.
 */
import {
  buttonKind,
  field,
  onPress,
  READ_PROBLEM,
  TRY_PROBLEM,
  unknownButton,
  type Interaction,
  type Work,
} from '../../app/index.js';
import { unlessLimit, UserError, withoutFullStop } from '../../base/index.js';
import {
  catalogueRef,
  namedInput,
  readProblemLine,
  solveWaveInput,
  typedOutput,
  waveProblemOf,
  type OutputFault,
  type WaveCase,
  type WaveProblem,
} from '../../problems/index.js';
import type { Challenge } from '../../store/index.js';
import {
  bold,
  listing,
  nameOf,
  saying,
  waveAnswerDraft,
  waveFaultLines,
  waveGaveUpDraft,
  type Action,
  type Draft,
  type Part,
  type Reply,
  type Text,
} from '../../view/index.js';
import { addChallenge, findChallenge, progressOf } from './games.js';
import { finish } from './results.js';
import { GAME_WORDS } from './words/words.js';

/** The card has to fit in one message, with room to spare. */
const LONGEST_INPUT = 700;
/** Kept free in the verdict for the line about points. */
const ROOM_FOR_RESULT = 150;

/** The button for answering a posed input by hand. The form that it opens has the same id. */
const ANSWER_BY_HAND = buttonKind('byHand', { challenge: field.text('subject') });

/** What to pose: the input that a member typed, or else one that the seed picks. */
export interface HandWish {
  readonly problemId: string;
  readonly input?: string;
}

interface Marked {
  readonly problemId: string;
  /** `unreadable`: the answer does not have the form of an output, which costs no try. */
  readonly outcome: 'right' | 'wrong' | 'unreadable';
}

function problemCalled(id: string): WaveProblem {
  const problem = waveProblemOf(catalogueRef(id));
  if (problem === undefined) throw unknownButton();
  return problem;
}

/** Draws the card. Its data is the line to store, so that no later release can change the input. */
export const poseByHand: Work<HandWish & { seed: number }, string> = {
  name: 'poseByHand',
  patient: true,
  run({ problemId, input, seed }, context) {
    const { budget, locale, say } = context;
    const words = GAME_WORDS[locale];
    const problem = problemCalled(problemId);
    const posed = input
      ? solveWaveInput(problem, input, budget)?.[0]
      : unlessLimit(() => problem.byHand(seed, budget));
    if (posed === undefined) return { ...waveGaveUpDraft(problem, context), data: undefined };
    const text = problem.write([posed.input]);
    if (text.length > LONGEST_INPUT) throw new UserError({ code: 'tooLong', limit: LONGEST_INPUT });
    const board = problem.asBoard(posed.input);
    const parts = [
      bold(words.play.challenge(nameOf(problem.listing, locale))),
      words.byHand.task,
      listing(text.split('\n')),
      ...(board && !text.includes(board)
        ? [say.stress.sections.board, listing(board.split('\n'))]
        : []),
    ];
    return { status: 'ok', parts, data: problem.lineFor(posed) };
  },
};

/** Whether an answer is not even in the form that the judge wants, such as a word for a number. */
function isUnreadable(typed: string, { expected }: WaveCase, { code }: OutputFault): boolean {
  const countOf = (text: string): number => text.split(/\s+/).length;
  const lacksValues = code === 'valueCount' && countOf(typed) === 1 && countOf(expected) > 1;
  const isProse = /^-?\d/.test(expected) && /[^\d\s-]/.test(typed) && code !== 'pathExists';
  return code === 'noOutput' || lacksValues || isProse;
}

export const markByHand: Work<{ line: string; typed: string }, Marked> = {
  name: 'markByHand',
  patient: true,
  run({ line, typed }, context) {
    const { byHand } = GAME_WORDS[context.locale];
    const { ref, input } = readProblemLine(line, undefined, namedInput);
    const problem = problemCalled(ref.id);
    const solved = solveWaveInput(problem, input, context.budget);
    if (solved === undefined) return { ...waveGaveUpDraft(problem, context), data: undefined };
    // A judge tells `NO` from `no`, but somebody who types on a phone need not.
    const output = typedOutput(withoutFullStop(typed.trim())).toUpperCase();
    const wrong = problem.check(solved, output, context.budget);
    const marked = (outcome: Marked['outcome'], parts: readonly Part[]): Draft<Marked> => ({
      status: 'ok',
      parts,
      keepFree: ROOM_FOR_RESULT,
      data: { problemId: ref.id, outcome },
    });
    if (wrong && isUnreadable(output, solved[0], wrong.fault))
      return marked('unreadable', [byHand.unreadable(`/problem ${ref.id}`)]);
    const why = waveAnswerDraft(problem, solved, context).parts;
    return wrong
      ? marked('wrong', [...waveFaultLines(problem, solved, wrong, output, context), ...why])
      : marked('right', why);
  },
};

export async function startByHand(
  wish: HandWish,
  seed: number,
  interaction: Interaction,
): Promise<Reply> {
  const { id, place, userId, private: isPrivate } = interaction.incoming;
  const { play, byHand } = GAME_WORDS[interaction.locale];
  const { data: line, ...card } = await interaction.compute(poseByHand, { ...wish, seed });
  await interaction.store.use((db) =>
    addChallenge(db, {
      id,
      place,
      line,
      author: wish.input ? userId : null,
      started_by: userId,
      kind: isPrivate ? 'private' : null,
    }),
  );
  const actions: Action[] = [
    { id: ANSWER_BY_HAND.id({ challenge: id }), label: play.labels.answer, tone: 'main' },
    { id: READ_PROBLEM.id({ problem: catalogueRef(wish.problemId) }), label: byHand.readProblem },
  ];
  return { ...card, rows: [{ actions }] };
}

/** Records a member's first answer, and gives the line that says what it earned. */
async function settle(
  challenge: Challenge,
  { problemId, outcome }: Marked,
  interaction: Interaction,
): Promise<Text> {
  const {
    store,
    now,
    locale,
    incoming: { userId },
  } = interaction;
  const { play, byHand } = GAME_WORDS[locale];
  const passed = outcome === 'right';
  const { result: earlier } = await store.use((db) => progressOf(db, challenge.id, userId));
  if (earlier) return byHand.firstStands(passed, earlier.solved === 1);
  // Tell homework before saving the result. If we crash in between, the retry tells it again, which
  // is harmless. An input that a member chose does not count, since it could be a trivial one.
  if (!challenge.has_own_input)
    await interaction.announce({ problem: problemId, by: 'challenge', passed, at: now });
  const turn = { board: { hints: 0, failures: 0 }, ending: passed ? 'solved' : 'gaveUp' } as const;
  const { result, unpaid } = await store.use((db) =>
    db.transaction().execute((transaction) => finish(transaction, challenge, turn, userId, now)),
  );
  if (!passed) return byHand.wrong;
  return unpaid ? play.unpaid[unpaid] : play.solved(result.points);
}

export const answerByHand = onPress(ANSWER_BY_HAND, async ({ challenge: id }, interaction) => {
  const { incoming, store, locale } = interaction;
  const { play, byHand } = GAME_WORDS[locale];
  if (incoming.kind !== 'submit') {
    const fields = [{ name: 'text', ...byHand.field }];
    return { ...saying('ok'), form: { id: incoming.name, title: play.answerForm.title, fields } };
  }
  const challenge = await store.use((db) => findChallenge(db, incoming.place, id));
  if (challenge === undefined) throw unknownButton();
  const { data, ...reply } = await interaction.compute(markByHand, {
    line: challenge.line,
    typed: incoming.text,
  });
  if (data.outcome === 'unreadable') {
    const again = { id: incoming.name, label: play.labels.answer };
    return { ...reply, status: 'error', rows: [{ actions: [again] }] };
  }
  const headline = bold(await settle(challenge, data, interaction));
  const another = {
    id: TRY_PROBLEM.id({ problem: catalogueRef(data.problemId) }),
    label: byHand.another,
  };
  return { ...reply, lines: [headline, ...reply.lines], rows: [{ actions: [another] }] };
});
