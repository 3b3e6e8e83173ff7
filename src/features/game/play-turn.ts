/** Takes one turn on a stored board. */
import type { Interaction } from '../../app/index.js';
import { digest } from '../../base/index.js';
import { readAsked } from '../../problems/index.js';
import { iso, type Challenge } from '../../store/index.js';
import { bold, joined, saying, type Reply, type Text } from '../../view/index.js';
import { NEW_BOARD } from './board.js';
import { refreshCard } from './cards.js';
import { duelResult, isBeingFought } from './duels.js';
import { progressOf, saveTurn } from './games.js';
import { finish, type Finish } from './results.js';
import type { Act } from './turn-rules.js';
import { GAME_WORDS } from './words/words.js';
import { turn, type TurnData } from './works.js';

const REMEMBERED_FORMS = 8;

/** A short hash by which a form that arrives twice is recognised. The answer itself is not stored. */
function markOf({ incoming }: Interaction): string {
  return digest(`${incoming.name} ${incoming.text}`).slice(0, 10);
}

function resultText({ result: { solved, points }, unpaid }: Finish, { locale }: Interaction): Text {
  const { play } = GAME_WORDS[locale];
  return !solved ? play.gaveUp : unpaid ? play.unpaid[unpaid] : play.solved(points);
}

/** The key of the problem that a challenge is an input of. A line of somebody's own rules has none. */
function problemKeyOf({ problem, line }: Challenge): string | undefined {
  if (problem !== null) return problem;
  const asked = readAsked(line);
  return 'puzzleId' in asked ? asked.puzzleId : undefined;
}

/**
 * Tells homework about the try before the board is saved. If we crash in between, the retry tells it
 * again, which is harmless. Only an input that numhop chose counts, as a friend could choose an easy one.
 */
async function announceTurn(
  challenge: Challenge,
  { ending, cheap }: TurnData,
  interaction: Interaction,
): Promise<void> {
  if (challenge.has_own_input || cheap === 'short') return;
  const problem = problemKeyOf(challenge);
  if (problem === undefined) return;
  const passed = ending === 'solved';
  await interaction.announce({ problem, by: 'challenge', passed, at: interaction.now });
}

/**
 * `revision` is that of the board that the pressed button was drawn for. If the board has moved on
 * since, as after a double tap, nothing is done and the board is shown as it is.
 */
export async function playTurn(
  challenge: Challenge,
  wanted: Act,
  revision: number | undefined,
  interaction: Interaction,
): Promise<Reply> {
  const {
    store,
    incoming: { userId, kind },
  } = interaction;
  const { play } = GAME_WORDS[interaction.locale];
  const duel = challenge.kind === 'duel' && (await isBeingFought(challenge, interaction));
  if (duel === 'byOthers') return saying('error', GAME_WORDS[interaction.locale].duel.notYours);
  const { board: row, result } = await store.use((db) => progressOf(db, challenge.id, userId));
  const current = row?.revision ?? 0;
  const submitted = JSON.parse(row?.submitted ?? '[]') as string[];
  const moves = JSON.parse(row?.moves ?? '[]') as string[];
  const repeated = kind === 'submit' && submitted.includes(markOf(interaction));
  const stale = repeated || (revision ?? current) !== current;
  if (stale && result && moves.length === 0)
    return saying('ok', bold(resultText({ result }, interaction)));

  const act: Act = stale ? { kind: 'look' } : wanted;
  const board = row
    ? {
        moves,
        hints: row.hints,
        failures: row.failures,
        guesses: row.guesses,
      }
    : NEW_BOARD;
  const key = {
    challenge: challenge.id,
    owner: userId,
    revision: current + Number(act.kind !== 'look'),
  };
  const reply = await interaction.compute(turn, {
    line: challenge.line,
    board,
    act,
    key,
    practice: result !== undefined,
    duel,
  });
  if (act.kind === 'look') return reply;

  const { data } = reply;
  if (!result && (data.ending || data.board.failures > board.failures))
    await announceTurn(challenge, data, interaction);
  const next = {
    ...data.board,
    challenge_id: challenge.id,
    user_id: userId,
    moves: JSON.stringify(data.board.moves),
    revision: key.revision,
    submitted: JSON.stringify(
      [...submitted, ...(kind === 'submit' ? [markOf(interaction)] : [])].slice(-REMEMBERED_FORMS),
    ),
    updated_at: iso(interaction.now),
  };
  const { now } = interaction;
  const saved = await store.use((db) =>
    saveTurn(db, next, async (transaction) => {
      if (!data.ending || result) return undefined;
      const finished = await finish(transaction, challenge, data, userId, now);
      if (challenge.kind === 'duel') return duelResult(transaction, finished.result, interaction);
      return resultText(finished, interaction);
    }),
  );
  // Another turn on this board was saved first. Start again from the board as it is now.
  if (!saved) return playTurn(challenge, wanted, revision, interaction);
  if (data.ending === undefined) return reply;
  if (saved.kept && data.ending === 'solved' && challenge.kind !== 'duel')
    refreshCard(challenge, interaction);
  const again = [
    ...(data.ending === 'solved' ? [play.solvedAgain] : []),
    play.firstStands(result?.solved === 1, result?.points ?? 0),
  ];
  return {
    ...reply,
    lines: [bold(saved.kept ?? joined(again, ' ')), ...reply.lines],
  };
}
