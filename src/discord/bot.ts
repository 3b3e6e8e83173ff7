import type { Client } from 'discord.js';
import type { Logger } from 'pino';
import {
  createLogging,
  createMetrics,
  onStopRequest,
  Poster,
  probeWork,
  Router,
  Scheduler,
  serveHealth,
  withBackOff,
  workerThreads,
  type App,
  type Command,
  type JobResult,
  type JudgeQueue,
  type Settings,
} from '../app/index.js';
import { EXIT, Fatal, SYSTEM_CLOCK as clock, within } from '../base/index.js';
import { Store } from '../store/index.js';
import { MESSAGES, plain, selfTestLines } from '../view/index.js';
import { RestChannels } from './channels.js';
import { tokenOf } from './connection.js';
import { Gateway } from './gateway.js';
import { Interactions } from './interactions.js';
import { readInteraction } from './read-interaction.js';
import { inviteLink, register } from './register.js';
import { restPort } from './rest-port.js';

/** The steps of stopping. Together they stay under the 10 s that Docker allows. */
const FINISH_MS = 6000;
const APOLOGISE_MS = 2000;
const DISCONNECT_MS = 500;
const LAST_LINES_MS = 500;

const PROBE_MS = 2000;

/**
 * Runs until SIGTERM or SIGINT, or rejects with a Fatal. Either way the caller must then exit
 * the process, because discord.js does not cancel a reconnect that is pending.
 */
export async function runBot(app: App, judges: JudgeQueue): Promise<void> {
  const { commands, files, settings } = app;
  const { log, written } = await createLogging(settings.logLevel, tokenOf(settings));
  let stop: (reason: Error | undefined) => void;
  const stopped = new Promise<Error | undefined>((resolve) => (stop = resolve));
  onStopRequest(() => stop(undefined));
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'Unhandled rejection'));
  process.on('uncaughtException', (error) => stop(error));

  const threads = {
    quick: await workerThreads(files.worker, 'quick'),
    medium: await workerThreads(files.worker, 'medium'),
    heavy: await workerThreads(files.worker, 'heavy', settings.workers),
  };
  const scheduler = new Scheduler(threads, clock);
  const metrics = await createMetrics(scheduler);
  const store = new Store(settings.database, files.sqlite);
  void judges.tested.then((report) => {
    if (report)
      log[report.safe ? 'info' : 'error'](
        plain(...selfTestLines(report, { locale: 'en', say: MESSAGES.en })),
      );
  });
  const channels = new RestChannels(settings, log, clock, (fatal) => stop(fatal));
  const router: Router = new Router({
    ...app,
    display: { picture: 'png', showsPictures: true, shortTraces: true },
    runsCodeIn: (place): boolean => judges.isOnIn(place),
    store,
    clock,
    run: (job): Promise<JobResult> => scheduler.run(job),
    redraw: (key, draw): void => poster.redraw(key, draw),
    namesIn: channels.namesIn.bind(channels),
  });
  const warn = (error: unknown): void => log.warn({ err: error }, 'A scheduled task failed');
  const poster = new Poster(router, channels, warn);
  const interactions = new Interactions(router, log, metrics, clock);
  const gateway = new Gateway(
    settings,
    log,
    clock,
    (raw, rest) => {
      const incoming = readInteraction(raw);
      if (incoming) interactions.accept(incoming, restPort(rest, raw, log));
    },
    (fatal) => stop(fatal),
  );
  const probe = (): Promise<boolean> => workersAnswer(router);

  const start = async (): Promise<void> => {
    if (settings.health) {
      await serveHealth(settings.health, metrics.registry, async () => {
        if (!gateway.connected) return 'the gateway is not connected';
        return (await probe()) ? undefined : 'the workers do not answer';
      });
    }
    // The first probe also warms the quick worker, so that no user waits for it to load.
    await probe();
    // An open database is locked, which is how `numhop restore` knows that a bot is running.
    if (store.exists)
      store
        .use(() => Promise.resolve())
        .catch((error: unknown) => log.warn({ err: error }, 'The store cannot be opened'));
    const client = await gateway.connect();
    void poster.runForever();
    await announce(client, commands, settings, log);
  };
  start().catch((error: Error) => stop(error));

  const reason = await stopped;
  scheduler.drain();
  judges.stop();
  if (reason === undefined) log.info('Stopping');
  await within(clock, FINISH_MS, interactions.allAnswered());
  await within(clock, APOLOGISE_MS, Promise.all([scheduler.close(), interactions.allAnswered()]));
  await within(clock, DISCONNECT_MS, Promise.all([gateway.close(), store.close()]));
  const unexpected = reason !== undefined && !(reason instanceof Fatal);
  if (unexpected) log.fatal({ err: reason }, 'Unexpected error');
  await within(clock, LAST_LINES_MS, written());
  if (unexpected)
    throw new Fatal('numhop stopped on an unexpected error: see the log.', EXIT.failed);
  if (reason !== undefined) throw reason;
}

async function workersAnswer(router: Router): Promise<boolean> {
  const result = await within(
    clock,
    PROBE_MS,
    router.run(probeWork, undefined, { userId: 'probe', locale: 'en', fileBytes: 0 }),
  );
  return result !== undefined && result.trouble === undefined;
}

/** A refused registration is logged and no more, as commands registered earlier still work. */
async function announce(
  { application, rest }: Client<true>,
  commands: readonly Command[],
  { shardIds, guildId }: Settings,
  log: Logger,
): Promise<void> {
  log.info(`Invite the bot: ${inviteLink(application.id)}`);
  if (!shardIds.includes(0)) return;
  try {
    log.info(
      await withBackOff('Registering', log, clock, () =>
        register(rest, application.id, guildId, commands),
      ),
    );
  } catch (error) {
    log.error((error as Fatal).message);
  }
}
