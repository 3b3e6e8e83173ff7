/** Starts a bot against the stand-in for Discord, and sends it commands. */
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { SYSTEM_CLOCK as clock, within } from '../src/base/clock.js';
import { fromRoot, startNode } from '../test/support/process.js';
import { BOT_TOKEN, DEADLINE_MS, StandIn } from '../test/support/stand-in.js';
import { percentile } from './report.js';

const IN_FLIGHT = 50;
const LONGEST_FLOOD_MS = 240_000;
const LOST_AFTER_MS = 5000;

/** The three main commands in turn, on changing inputs. */
function mixed(index) {
  const n = 1 + ((index * 7919) % 99_999);
  const commands = [
    ['calc', `${n}`],
    ['atob', `${n} ${(n * 20 + 1) * 4}`],
    ['fourops', `${2 + (n % 999)} ${(4 + 2 * (n % 999)) ** 2 * 2}`],
  ];
  return commands[index % 3];
}

/** Undefined for a reply that is lost. */
export const awaited = (reply, ms = LOST_AFTER_MS) => within(clock, ms, reply);

export async function start(args, ready, settings = {}) {
  const discord = await StandIn.start();
  const env = {
    DISCORD_TOKEN: BOT_TOKEN,
    DISCORD_API_URL: discord.apiUrl,
    WORKERS: '1',
    ...settings,
  };
  const probe = ['--expose-gc', '--require', fromRoot('bench/memory-probe.cjs')];
  const { child, logged } = startNode([...probe, ...args], { env, ipc: true });
  const stop = () => child.kill('SIGKILL');
  process.on('exit', stop);
  await logged(ready);
  const memory = async () => {
    child.send('');
    const [{ heapUsed, rss }] = await once(child, 'message');
    return { heap: heapUsed / 2 ** 20, rss: rss / 2 ** 20 };
  };
  let sent = 0;
  const askNext = () => awaited(discord.ask(...mixed(sent++)));
  return { discord, memory, askNext, stop };
}

/** A new private reply is a refusal, which counts as lost. */
export function summary(replies, seconds) {
  const answered = replies.filter((reply) => reply && !reply.secret);
  const times = answered.map(({ ms }) => ms);
  const [p50, p99] = [0.5, 0.99].map((share) => percentile(times, share));
  return {
    rate: times.length / seconds,
    p50,
    p99,
    lost: replies.length - times.length,
    late: replies.filter((reply) => !(reply?.firstMs <= DEADLINE_MS)).length,
    deferred: answered.filter(({ deferred }) => deferred).length,
  };
}

/** As fast as the bot answers. Every command comes from a new user. */
export async function flood(bot, count) {
  const replies = [];
  const begun = performance.now();
  const client = async () => {
    while (count-- > 0) {
      if (performance.now() - begun > LONGEST_FLOOD_MS) throw new Error('The flood took too long');
      const { ms, firstMs, secret, deferred } = (await bot.askNext()) ?? {};
      replies.push(ms && { ms, firstMs, secret, deferred });
    }
  };
  await Promise.all(Array.from({ length: IN_FLIGHT }, client));
  return { ...summary(replies, (performance.now() - begun) / 1000), ...(await bot.memory()) };
}

/** At a fixed rate, whether or not the bot keeps up. */
export async function paced(rate, seconds, send) {
  const pending = [];
  const begun = performance.now();
  while (pending.length < rate * seconds) {
    const early = begun + (pending.length * 1000) / rate - performance.now();
    if (early > 0) await sleep(early);
    pending.push(send(pending.length));
  }
  return summary(await Promise.all(pending), seconds);
}
