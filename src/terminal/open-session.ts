import {
  refused,
  Router,
  type Command,
  type Handled,
  type Lane,
  type Settings,
  type Ticket,
} from '../app/index.js';
import { SYSTEM_CLOCK as clock } from '../base/index.js';
import { Store } from '../store/index.js';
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
