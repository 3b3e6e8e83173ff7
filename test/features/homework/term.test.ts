/** Two weeks of a study group, with two real bots on one database and a clock that the test sets. */
import { expect, test } from 'vitest';
import { PROGRAMS } from '../../support/programs.js';
import { HAS_SANDBOX } from '../../support/sandbox.js';
import { SWEEP } from '../../support/sweep.js';
import { travellingBots } from '../../support/travelling-bot.js';

const GUILD = '2200000000000000002';
const MEMBERS = Array.from({ length: 30 }, (_, at) => ({
  user: `${7_000_000_000_000_000_100n + BigInt(at)}`,
  guild: GUILD,
  shard: at % 2,
}));
const BOSS = { ...MEMBERS[0], permissions: '32' };
const pinged = (message) => message.allowed_mentions.users.toSorted();

test.runIf(HAS_SANDBOX && SWEEP)('two weeks of a group of 30', async () => {
  const { discord, travelTo, start, kill, awaitPost } = await travellingBots(GUILD, 2);
  const submit = async (who, fault = '') => {
    const file = discord.upload('a.c', PROGRAMS.c.text(fault));
    const reply = await discord.ask('submit', 'atob', { ...who, file });
    // The cause comes after the verdict, and the organiser's list of mistakes needs it.
    return (fault ? await reply.explained : reply).content;
  };
  MEMBERS.slice(0, 29).forEach(({ user }, at) =>
    discord.names.set(user, at === 1 ? '=1+1' : `김학생${at}`),
  );

  travelTo('03-01T10:00');
  await start();
  await discord.ask('schedule', '서울', BOSS);
  const first = await discord.ask('assign', 'Week 1: atob by friday 21:00', BOSS);
  expect(first.content).toContain('program is accepted');
  await Promise.all(MEMBERS.slice(2).map((who) => discord.press(first, 'Join', who)));
  expect(await submit(MEMBERS[1])).toContain('Accepted');
  expect(await submit(MEMBERS[2], PROGRAMS.c.wrong)).toContain('Wrong answer');

  travelTo('03-04T21:00');
  expect(pinged(await awaitPost(/Reminder.*Week 1/))).toEqual(
    MEMBERS.slice(2).map(({ user }) => user),
  );
  const offer = await discord.ask('duel', `easy <@${MEMBERS[5].user}>`, MEMBERS[4]);
  expect((await discord.press(offer, 'Accept', MEMBERS[5])).content).toContain('Duel:');
  await kill();

  travelTo('03-06T08:00');
  await start();
  expect((await awaitPost(/Time is up: .*Week 1/)).content).toContain('1 of 29');
  await awaitPost(/Time is up in the duel/);
  expect(await submit(MEMBERS[3])).toContain('Accepted');
  await discord.ask('assign', 'Week 2: 2 costs 다음 주 금요일 오후 9시까지', BOSS);
  const duel = await discord.press(await discord.ask('duel', '', MEMBERS[6]), 'Accept', MEMBERS[7]);
  await discord.press(await discord.press(duel, 'Play', MEMBERS[6]), 'Give up', MEMBERS[6]);
  await awaitPost(new RegExp(`<@${MEMBERS[7].user}> won`));

  const grid = await discord.ask('progress', 'week 1', BOSS);
  for (const [sign, at] of [
    ['✅', 1],
    ['❌', 2],
    ['🕒', 3],
    ['⬜', 4],
  ])
    expect(grid.content).toContain(`${sign} <@${MEMBERS[at].user}>`);
  await expect.poll(() => discord.followUps).toHaveLength(1);
  const [
    {
      flags,
      content,
      files: [csv],
    },
  ] = discord.followUps;
  expect([flags, csv.name]).toEqual([64, 'progress.csv']);
  expect(content).toMatch(/1 member, in `atob`\n.*no name for 1 member/);
  expect(csv.text).toContain(
    `Week 1,'=1+1,<@${MEMBERS[1].user}>,1,0,done\r\nWeek 1,김학생3,<@${MEMBERS[3].user}>,0,1,late\r\n`,
  );
  expect(
    (await discord.ask('progress', '', { ...BOSS, typing: true })).choices.map(({ name }) => name),
  ).toEqual(['term', 'Week 2', 'Week 1']);

  await discord.press(await discord.ask('privacy', undefined, MEMBERS[10]), 'Delete', MEMBERS[10]);
  travelTo('03-11T21:00');
  expect(pinged(await awaitPost(/Reminder.*Week 2/))).toEqual(
    MEMBERS.slice(1)
      .toSpliced(9, 1)
      .map(({ user }) => user),
  );
  travelTo('03-14T22:00');
  expect((await awaitPost(/Time is up: .*Week 2/)).content).toContain('0 of 28');
  expect(discord.channelMessages).toHaveLength(6);
});
