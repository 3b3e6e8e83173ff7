import { SYSTEM_CLOCK as clock } from '../clock.js';
import type { Command } from '../dispatch/command.js';
import { refused, type Handled, type Ticket } from '../dispatch/ticket.js';
import { Router } from '../game/router.js';
import type { Settings } from '../settings/settings.js';
import { Store } from '../store/store.js';
import type { Lane } from '../workers/lane.js';
import type { Arguments } from './arguments.js';
import { Session } from './session.js';

export function openSession(
  commands: readonly Command[],
  lane: Lane,
  sqliteThread: string,
  settings: Settings,
  { locale, flags }: Arguments,
): Session {
  const json = flags.has('json');
  const run = ({ work, request, userId, fileBytes }: Ticket): Promise<Handled> =>
    lane
      .run(
        { work: work.name, request, locale, limits: settings.limits, fileBytes, withFacts: json },
        { userId },
      )
      .catch((error: unknown) => refused('failed', locale, error));
  const store = new Store(settings.database, sqliteThread);
  return new Session(
    new Router({ commands, run, store, clock, privacyUrl: settings.privacyUrl }),
    locale,
    json,
  );
}
