/** Points for a first accepted program, and the list of those who have solved a problem. */
import { pageButtons, type Attempt, type Interaction } from '../../app/index.js';
import { dayAt, weekOf } from '../../base/index.js';
import { listingById, problemKey, type NamedRef } from '../../problems/index.js';
import { LANGUAGES, type LanguageName } from '../../sandbox/index.js';
import {
  addFirstAccepted,
  hasOpenedSolution,
  iso,
  zoneOf,
  type Accepted,
  type Database,
} from '../../store/index.js';
import { bold, code, mention, nameOf, saying, t, type Reply, type Text } from '../../view/index.js';
import { SOLVERS } from './button-kinds.js';
import { addPoints } from './games.js';
import { GAME_WORDS } from './words/words.js';

/** More than a challenge's three, since a program takes more work. */
const POINTS_FOR_ACCEPTED = 5;
const SOLVERS_A_PAGE = 15;

/** Gives the line for the verdict, if this is the member's first accepted program for the problem here. */
export async function rewardAccepted(
  { problem, passed, at, program }: Attempt,
  { store, now, locale, incoming: { place, userId } }: Interaction,
): Promise<Text | undefined> {
  // Anybody can make up rules that are trivial to solve, so those earn nothing.
  if (!passed || program === undefined || program.ref.kind === 'rules') return undefined;
  const { language, ms } = program;
  const words = GAME_WORDS[locale].leaderboard;
  const record = async (db: Database): Promise<Text | undefined> => {
    const points = (await hasOpenedSolution(db, userId, problem)) ? 0 : POINTS_FOR_ACCEPTED;
    const row = { user_id: userId, place, problem, language, ms, points, accepted_at: iso(at) };
    if (!(await addFirstAccepted(db, row))) return undefined;
    await addPoints(db, row, weekOf(dayAt(now, await zoneOf(db, place))));
    return points > 0 ? words.firstAccepted(points) : words.solutionWasOpened;
  };
  return store.use((db) => db.transaction().execute(record));
}

/** A row that an earlier release stored may have no language and no time. */
function solverLine({ user_id, language, ms }: Accepted, rank: number): Text {
  const how = language === null ? '' : ` ${LANGUAGES[language as LanguageName].title}, ${ms} ms`;
  return t`#${rank} ${mention(user_id)}${how}`;
}

/** `/leaderboard 1697`: those who have solved the problem here, the earliest first. */
export async function solversPage(
  problem: NamedRef,
  page: number,
  interaction: Interaction,
  inPrivate = false,
): Promise<Reply> {
  const { store, locale, incoming } = interaction;
  const words = GAME_WORDS[locale].leaderboard;
  const skipped = page * SOLVERS_A_PAGE;
  const rows = await store.use((db) =>
    db
      .selectFrom('accepted')
      .selectAll()
      .where((row) => row.and({ place: incoming.place, problem: problemKey(problem) }))
      .orderBy('accepted_at', (order) => order.asc().nullsFirst())
      .orderBy('user_id')
      .limit(SOLVERS_A_PAGE + 1)
      .offset(skipped)
      .execute(),
  );
  if (rows.length === 0 && page > 0) return saying('error', words.noSuchPage(page + 1));
  const lines = rows.slice(0, SOLVERS_A_PAGE).map((row, at) => solverLine(row, skipped + at + 1));
  const name =
    problem.kind === 'saved' ? code(problem.name) : nameOf(listingById(problem.id), locale);
  const owner = inPrivate ? incoming.userId : undefined;
  const idOfPage = (to: number): string => SOLVERS.id({ problem, owner, page: to });
  const actions = pageButtons(idOfPage, page, rows.length > SOLVERS_A_PAGE, interaction);
  return {
    ...saying('ok', bold(words.solvers(name)), ...(lines.length > 0 ? lines : [words.noSolvers])),
    rows: actions.length > 0 ? [{ actions }] : undefined,
  };
}
