/** Four weeks of two classes in one server, with the built bot, the sandbox and a clock that the test sets. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openStore } from '../../support/game.js';
import { fromRoot } from '../../support/process.js';
import { HAS_SANDBOX } from '../../support/sandbox.js';
import { SWEEP } from '../../support/sweep.js';
import { travellingBots } from '../../support/travelling-bot.js';

const SERVER = '2200000000000000002';
const BEGINNERS = '3300000000000000031';
const EXPERTS = '3300000000000000032';
const LINK = 'https://example.com/problem/1';
const TEST_MS = 900_000;

let people = 0n;
const person = (name, channel) => ({
  name,
  channel,
  guild: SERVER,
  user: `${7_000_000_000_000_000_100n + ++people}`,
});
const boss = (channel) => ({
  user: '7000000000000000001',
  guild: SERVER,
  permissions: '32',
  channel,
});
const ann = person('ann', BEGINNERS);
const bob = person('bob', BEGINNERS);
const others = Array.from({ length: 11 }, (_, at) => person(`student ${at}`, BEGINNERS));
const latecomer = person('latecomer', BEGINNERS);
const xi = person('xi', EXPERTS);
const yu = person('yu', EXPERTS);
const beginners = [ann, bob, ...others, latecomer];

const modelOf = (id) => readFileSync(fromRoot(`content/solutions/${id}.cpp`), 'utf8');

test.runIf(HAS_SANDBOX && SWEEP)('every mark of a term', { timeout: TEST_MS }, async () => {
  const { discord, DATABASE_URL, travelTo, start, kill, posted, awaitPost } = await travellingBots(
    SERVER,
    1,
  );
  for (const { user, name } of [...beginners, xi, yu]) discord.names.set(user, name);
  const assign = (channel, line) => discord.ask('assign', line, boss(channel));
  const submit = async (who, id, source = modelOf(id)) =>
    (await discord.ask('submit', id, { ...who, file: discord.upload('a.cpp', source) })).content;
  const pass = async (who, id) => expect(await submit(who, id)).toContain('Accepted');

  // Week 1. Both classes have atob, and a beginner's program does not enrol her with the experts.
  travelTo('03-01T10:00');
  await start();
  await discord.ask('schedule', 'Asia/Seoul', boss(BEGINNERS));
  const card = await assign(BEGINNERS, 'Week 1: atob by friday 21:00');
  await assign(EXPERTS, 'Week 1: atob, 9019 by friday 21:00');
  const list = await discord.press(card, 'Members', boss(BEGINNERS));
  const menu = await discord.press(list, 'Add members', boss(BEGINNERS));
  expect(menu.components[0].component).toMatchObject({ type: 5, max_values: 25 });
  await discord.submit(
    menu,
    list,
    { text: [bob, ...others].map(({ user }) => user) },
    boss(BEGINNERS),
  );
  expect(await submit(ann, 'atob', 'int main() { __builtin_puts("0"); }')).toContain(
    'Wrong answer',
  );
  await pass(ann, 'atob');
  await pass(xi, 'atob');
  travelTo('03-04T21:00');
  expect(
    (await awaitPost(/Reminder.*Week 1/, BEGINNERS)).allowed_mentions.users.toSorted(),
  ).toEqual([bob, ...others].map(({ user }) => user));
  travelTo('03-06T10:00');
  expect((await awaitPost(/Time is up.*Week 1/, BEGINNERS)).content).toContain('1 of 13 finished');
  await pass(bob, 'atob');

  // Week 2. An extension turns late work punctual, and the experts get a link.
  travelTo('03-08T10:00');
  const second = await assign(BEGINNERS, 'Week 2: 1697 by friday 21:00');
  await discord.press(await assign(EXPERTS, `Week 2: ${LINK} by friday 21:00`), 'Tick', yu);
  travelTo('03-13T10:00');
  await pass(ann, 'boj-1697');
  await assign(BEGINNERS, 'extend Week 2 by sunday 21:00');
  const sunday = Date.parse('2027-03-14T21:00+09:00') / 1000;
  expect(await awaitPost(new RegExp(`Homework.*Week 2[^]*<t:${sunday}:F>`))).toMatchObject({
    id: second.id,
    edit: true,
  });

  // Week 3. A problem is added, and somebody joins late.
  travelTo('03-15T10:00');
  const third = await assign(BEGINNERS, 'Week 3: 5014 by friday 21:00');
  await assign(EXPERTS, 'Week 3: 2178 by friday 21:00');
  await assign(BEGINNERS, 'add Week 3: 2178');
  await discord.press(third, 'Join', latecomer);
  await pass(latecomer, 'boj-2178');

  // Week 4. All 14 beginners send a right program just before the deadline, and the bot is killed.
  travelTo('03-22T10:00');
  await assign(BEGINNERS, 'Week 4: 13549 by friday 21:00');
  await assign(EXPERTS, 'Week 4: lesson 1 by friday 21:00');
  travelTo('03-26T20:55');
  const store = openStore(DATABASE_URL);
  const usersIn = async (table) =>
    (
      await store.use((db) =>
        db.selectFrom(table).select('user_id').where('problem', '=', 'boj-13549').execute(),
      )
    ).map((row) => row.user_id);
  for (const who of beginners) void submit(who, 'boj-13549');
  await expect
    .poll(
      async () => new Set([...(await usersIn('receipts')), ...(await usersIn('submissions'))]).size,
    )
    .toBe(14);
  await kill();
  const lost = await usersIn('receipts');
  expect(lost).not.toEqual([]);
  travelTo('03-26T21:01');
  await start();
  await awaitPost(/Time is up.*Week 4/, EXPERTS);
  for (const who of beginners.filter(({ user }) => lost.includes(user))) {
    expect(posted(/Time is up.*Week 4/, BEGINNERS)).toEqual([]);
    await pass(who, 'boj-13549');
  }
  expect((await awaitPost(/Time is up.*Week 4/, BEGINNERS)).content).toContain('14 of 14 finished');

  /** For each name, each item as its state, the day and hour of its time, and its tries. */
  const exported = async (channel) => {
    discord.followUps.length = 0;
    await discord.ask('progress', 'term', boss(channel));
    const sheet = () => discord.followUps.find(({ files }) => files[0]?.name === 'term.csv');
    await expect.poll(sheet).toBeDefined();
    const [header, ...rows] = sheet()
      .files[0].text.replaceAll(', not', ' not')
      .replaceAll('"', '')
      .trim()
      .split('\r\n')
      .map((line) => line.split(','));
    const itemsOf = (cells) =>
      Array.from({ length: (cells.length - 4) / 3 }, (_, at) =>
        cells.slice(4 + 3 * at, 7 + 3 * at),
      );
    const summaryOf = ([state, time, tries]) => `${state} ${time.slice(5, 13)} ${tries}`.trim();
    return {
      items: itemsOf(header).map(([name]) => name),
      marks: Object.fromEntries(rows.map((cells) => [cells[0], itemsOf(cells).map(summaryOf)])),
    };
  };
  const rush = 'done 03-26 20 1';
  const away = 'not in the class';
  expect(await exported(BEGINNERS)).toEqual({
    items: [
      'Week 1: atob',
      'Week 2: boj-1697',
      'Week 3: boj-5014',
      'Week 3: boj-2178',
      'Week 4: boj-13549',
    ],
    marks: {
      ann: ['done 03-01 10 2', 'done 03-13 10 1', '', '', rush],
      bob: ['late 03-06 10 1', '', '', '', rush],
      latecomer: [away, away, '', 'done 03-15 10 1', rush],
      ...Object.fromEntries(others.map(({ name }) => [name, ['', '', '', '', rush]])),
    },
  });
  expect(await exported(EXPERTS)).toEqual({
    items: [
      'Week 1: atob',
      'Week 1: boj-9019',
      `Week 2: ${LINK}`,
      'Week 3: boj-2178',
      'Week 4: lesson 1',
    ],
    marks: {
      xi: ['done 03-01 10 1', '', '', '', ''],
      yu: [away, away, 'ticked not judged 03-08 10', '', ''],
    },
  });
});
