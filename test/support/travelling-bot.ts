/** Real bots whose clock the test sets, on one database. */
import { renameSync, writeFileSync } from 'node:fs';
import { expect } from 'vitest';
import { launch, openStandIn } from './bot.js';
import { emptyDatabase, KINDS, scratchFolder } from './databases.js';
import { fromRoot } from './process.js';

export async function travellingBots(server, shards) {
  const discord = await openStandIn();
  discord.servers = [server];
  const DATABASE_URL = await emptyDatabase(KINDS.at(-1));
  const clockFile = `${scratchFolder()}/clock`;
  const env = {
    DATABASE_URL,
    SUBMIT_GUILD_IDS: 'all',
    WORKERS: '1',
    SHARD_COUNT: `${shards}`,
    CLOCK_FILE: clockFile,
    NODE_OPTIONS: `--require "${fromRoot('test/support/set-clock.cjs')}"`,
  };
  let bots = [];
  const posted = (pattern, channel) =>
    discord.channelMessages.filter(
      (one) => pattern.test(one.content) && (channel === undefined || one.channel === channel),
    );
  return {
    discord,
    DATABASE_URL,
    posted,
    /** The clock runs on from this time of the year 2027 in Seoul, such as `03-01T10:00`. */
    travelTo(seoulTime) {
      writeFileSync(`${clockFile}.new`, `${Date.parse(`2027-${seoulTime}+09:00`) - Date.now()}`);
      renameSync(`${clockFile}.new`, clockFile);
    },
    async start() {
      bots = Array.from({ length: shards }, (_, id) =>
        launch(discord, { ...env, SHARD_IDS: `${id}` }),
      );
      await Promise.all(bots.map((bot) => bot.logged('Connected')));
    },
    async kill() {
      for (const bot of bots) bot.child.kill('SIGKILL');
      await Promise.all(bots.map(({ ended }) => ended));
    },
    async awaitPost(pattern, channel = undefined) {
      await expect.poll(() => posted(pattern, channel)).not.toEqual([]);
      return posted(pattern, channel)[0];
    },
  };
}
