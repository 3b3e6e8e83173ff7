/** A SQLite database that a popular bot would have. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { dayAt, weekOf } from '../src/base/days.js';
import { recount } from '../src/features/homework/totals.js';
import { LOCK_WAIT_MS, locationOf } from '../src/store/location.js';
import { openDatabase } from '../src/store/open.js';
import { fromRoot } from '../test/support/process.js';

const RESULTS = 1_000_000;
const IN_ONE_SERVER = 100_000;
const FIRST_SERVER = 2_200_000_000_000_000_000n;
const FIRST_USER = 7_000_000_000_000_000_000n;

export const BIG_SERVER = `${FIRST_SERVER}`;
export const CLASS_SIZE = 500;
export const WEEKS_SET = 5;
export const PROBLEMS_SET = 20;
export const member = (index) => `${FIRST_USER + BigInt(index)}`;

/** The big server has 2000 members and the 900 others 20 each, who have all solved 50 dailies. */
export async function filledStore(results = RESULTS) {
  const folder = mkdtempSync(join(tmpdir(), 'numhop-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  const path = join(folder, 'numhop.db');
  const { db } = await openDatabase({ path }, fromRoot('dist/sqlite.cjs'), LOCK_WAIT_MS);
  const today = dayAt(Date.now(), 'UTC');
  const statements = [
    `with recursive each(n) as (select 0 union all select n + 1 from each where n < ${results - 1}),
       rows as (select n, date('${today}', -(n % 50) || ' days') as day,
         ${FIRST_SERVER} + iif(n < ${IN_ONE_SERVER}, 0, n / 1000) as place from each)
     insert into results (challenge_id, user_id, place, solved, points, streak_day, finished_at)
     select place || day, ${FIRST_USER} + n / 50, place, 1, 1 + n * n % 7919 % 3, day,
       day || 'T00:00:00.000Z' from rows`,
    `insert into totals (place, period, user_id, points)
     select place, 'all', user_id, sum(points) from results group by place, user_id`,
    `insert into totals (place, period, user_id, points)
     select place, '${weekOf(today)}', user_id, sum(points) from results
     where streak_day >= '${weekOf(today)}' group by place, user_id`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
  await db.destroy();
  return `file:${path}`;
}

/** Gives the big server's class its members. Each has a mark for every problem: done, late or tried. */
export async function fillHomework(url) {
  const { db } = await openDatabase(locationOf(url), fromRoot('dist/sqlite.cjs'), LOCK_WAIT_MS);
  const statements = [
    `with recursive each(n) as (select 0 union all select n + 1 from each where n < ${CLASS_SIZE - 1})
     insert into class_members (place, channel_id, user_id, joined_at)
     select distinct place, channel_id, ${FIRST_USER} + n, '2020' from each, assignments`,
    `insert into marks (assignment_id, item, user_id, place, done_at, is_timed, tries)
     select assignment_id, item, user_id, class_members.place,
       case (user_id % 1000 + position) % 5 when 0 then null
         when 1 then '2999-01-01T00:00:00.000Z' else '2020-01-01T00:00:00.000Z' end,
       1, 1 + position % 3
     from assignment_items, class_members`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
  for (const { id } of await db.selectFrom('assignments').select('id').execute())
    await recount(db, id);
  await db.destroy();
}
