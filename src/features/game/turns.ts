/** Takes one turn on a stored board. */
import type { Interaction } from '../../app/index.js';
import { dayAt, digest, weekOf } from '../../base/index.js';
import { iso, zoneOf, type Challenge, type Result } from '../../store/index.js';
import { bold, joined, saying, type Reply, type Text } from '../../view/index.js';
import { NEW_BOARD } from './board.js';
import { refreshCard } from './cards.js';
import { progressOf, saveTurn } from './games.js';
import { pointsFor } from './score.js';
import type { Act } from './turn.js';
import { GAME_WORDS } from './words/words.js';
import { turn, type TurnData } from './works.js';

const REMEMBERED_FORMS = 8;

/** A short hash by which a form that arrives twice is recognised. The answer itself is not stored. */
function markOf({ incoming }: Interaction): string {
  return digest(`${incoming.name} ${incoming.text}`).slice(0, 10);
}

async function resultOf(
  { id, place, author, day }: Challenge,
  { board, ending }: TurnData,
  interaction: Interaction,
): Promise<{ result: Result; week: string }> {
  const { userId } = interaction.incoming;
  const today = dayAt(interaction.now, await interaction.store.use((db) => zoneOf(db, place)));
  const solved = ending === 'solved';
  const result = {
    challenge_id: id,
    user_id: userId,
    place,
    solved: Number(solved),
    points: solved && author !== userId ? pointsFor(board) : 0,
    streak_day: solved && day === today ? day : null,
    finished_at: iso(interaction.now),
  };
  return { result, week: weekOf(today) };
}

function resultText({ solved, points }: Result, { locale }: Interaction): Text {
  const { play } = GAME_WORDS[locale];
  return !solved ? play.gaveUp : points > 0 ? play.solved(points) : play.solvedOwn;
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
  const { board: row, result } = await store.use((db) => progressOf(db, challenge.id, userId));
  const [current, submitted] = [row?.revision ?? 0, row?.submitted.split(' ') ?? []];
  const repeated = kind === 'submit' && submitted.includes(markOf(interaction));
  const stale = repeated || (revision ?? current) !== current;
  if (stale && result && !row?.moves) return saying('ok', bold(resultText(result, interaction)));

  const act: Act = stale ? { kind: 'look' } : wanted;
  const board = row
    ? { moves: row.moves.split(',').filter(Boolean), hints: row.hints, failures: row.failures }
    : NEW_BOARD;
  const key = {
    subject: challenge.id,
    userId,
    revision: current + Number(act.kind !== 'look'),
  };
  const reply = await interaction.compute(turn, {
    line: challenge.line,
    board,
    act,
    key,
    practice: result !== undefined,
  });
  if (act.kind === 'look') return reply;

  const { data } = reply;
  const finish = data.ending && !result ? await resultOf(challenge, data, interaction) : undefined;
  const next = {
    ...data.board,
    challenge_id: challenge.id,
    user_id: userId,
    moves: data.board.moves.join(),
    revision: key.revision,
    submitted: [...submitted, ...(kind === 'submit' ? [markOf(interaction)] : [])]
      .slice(-REMEMBERED_FORMS)
      .join(' '),
    updated_at: iso(interaction.now),
  };
  // A save fails only because another succeeded, so trying again always comes to an end.
  if (!(await store.use((db) => saveTurn(db, next, finish))))
    return playTurn(challenge, wanted, revision, interaction);
  if (data.ending === undefined) return reply;
  if (finish?.result.solved) refreshCard(challenge, interaction);
  const again = [
    ...(data.ending === 'solved' ? [play.solvedAgain] : []),
    play.firstStands(result?.solved === 1, result?.points ?? 0),
  ];
  return {
    ...reply,
    lines: [
      bold(finish ? resultText(finish.result, interaction) : joined(again, ' ')),
      ...reply.lines,
    ],
  };
}
