/** Format 3 adds classes, receipts and model solutions, and gives lists tables of their own. */
import { sql, type Kysely } from 'kysely';
import { createHomeworkTables } from './003-homework-tables.js';
import { moveHomework } from './003-move-homework.js';
import { createIndex, insertAll, primaryKey, required, zeroByDefault } from './columns.js';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('deletions')
    .addColumn('user_hash', 'text', primaryKey)
    .addColumn('deleted_at', 'text', required)
    .addColumn('scrubbed', 'integer', required)
    .execute();
  await changeChallenges(db);
  await moveCards(db);
  await changeBoards(db);
  await changeLessons(db);
  await changeAccepted(db);
  await createHomeworkTables(db);
  await moveHomework(db);
}

async function changeChallenges(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .alterTable('challenges')
    .addColumn('has_own_input', 'integer', zeroByDefault)
    .execute();
  await sql`update challenges set has_own_input = 1 where author is not null`.execute(db);
}

/** Format 2 kept a card as three words: its channel, its message, and its language. A `+` meant a recap. */
async function moveCards(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('challenge_cards')
    .addColumn('challenge_id', 'text', primaryKey)
    .addColumn('place', 'text', required)
    .addColumn('channel_id', 'text', required)
    .addColumn('message_id', 'text', required)
    .addColumn('locale', 'text', required)
    .addColumn('has_recap', 'integer', required)
    .execute();
  const { rows } = await sql<{ id: string; place: string; card: string }>`
    select id, place, card from challenges where card is not null`.execute(db);
  const cards = rows.map(({ id, place, card }) => {
    const [channel_id, message_id, detail] = card.split(' ');
    const has_recap = Number(detail.endsWith('+'));
    const locale = detail.replace('+', '');
    return { challenge_id: id, place, channel_id, message_id, locale, has_recap };
  });
  await insertAll(db, 'challenge_cards', cards);
  await db.schema.alterTable('challenges').dropColumn('card').execute();
}

/** Two lists become JSON. Their items hold only letters, digits, minus signs and spaces. */
async function changeBoards(db: Kysely<unknown>): Promise<void> {
  for (const [name, separator] of Object.entries({ moves: ',', submitted: ' ' })) {
    const list = sql`trim(${sql.ref(name)})`;
    await sql`update boards set ${sql.ref(name)} = case ${list} when '' then '[]'
      else '["' || replace(${list}, ${sql.lit(separator)}, '","') || '"]' end`.execute(db);
  }
}

async function changeLessons(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('learners').addColumn('language', 'text').execute();
  await db.schema
    .createTable('finished_lessons')
    .addColumn('user_id', 'text', required)
    .addColumn('lesson', 'text', required)
    .addColumn('finished_at', 'text')
    .addPrimaryKeyConstraint('finished_lessons_key', ['user_id', 'lesson'])
    .execute();
  // Format 2 had these lessons, and kept the finished ones as names with spaces between.
  for (const lesson of 'levels queue visited distances path ways costs tuples backward'.split(' '))
    await sql`insert into finished_lessons (user_id, lesson)
      select user_id, ${sql.lit(lesson)} from learners
      where ' ' || finished || ' ' like ${`% ${lesson} %`}`.execute(db);
  await db.schema.alterTable('learners').dropColumn('finished').execute();
  await db.schema
    .createTable('opened_solutions')
    .addColumn('user_id', 'text', required)
    .addColumn('problem', 'text', required)
    .addColumn('opened_at', 'text', required)
    .addPrimaryKeyConstraint('opened_solutions_key', ['user_id', 'problem'])
    .execute();
}

/** The language and the times of an earlier Accepted are copied from its verdict. */
async function changeAccepted(db: Kysely<unknown>): Promise<void> {
  const table = db.schema.alterTable('accepted');
  await table.addColumn('language', 'text').execute();
  await table.addColumn('ms', 'integer').execute();
  await table.addColumn('accepted_at', 'text').execute();
  await table.addColumn('points', 'integer', zeroByDefault).execute();
  await sql`update accepted set (language, ms, accepted_at) = (
      select language, ms, judged_at from submissions
      where submissions.user_id = accepted.user_id and submissions.place = accepted.place
        and submissions.problem = accepted.problem and verdict = 'accepted'
      order by judged_at limit 1
    )`.execute(db);
  await createIndex(db.schema, 'accepted', ['place', 'problem']);
}
