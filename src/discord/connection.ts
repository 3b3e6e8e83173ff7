/** What the bot and `numhop register` both need in order to reach Discord. */
import type { REST, RESTOptions } from 'discord.js';
import type { Settings } from '../app/index.js';
import { EXIT, Fatal } from '../base/index.js';

export function tokenOf({ token }: Settings): string {
  if (token !== undefined) return token;
  throw new Fatal(
    'DISCORD_TOKEN is not set: put the token from the Bot page of the developer portal in .env.',
    EXIT.badInput,
  );
}

export function tokenRefused(detail = ''): Fatal {
  return new Fatal(
    `Discord refused DISCORD_TOKEN${detail}: reset the token on the Bot page of the developer portal and put the new one in .env.`,
    EXIT.failed,
  );
}

export function restOptions({ apiUrl }: Settings): Partial<RESTOptions> {
  return {
    ...(apiUrl === undefined ? {} : { api: apiUrl }),
    // discord.js would hold edits to 50 a second, though Discord exempts them from that limit.
    globalRequestsPerSecond: Infinity,
    // Each edited reply leaves a handler behind, by default for an hour.
    handlerSweepInterval: 60_000,
  };
}

/** After a 401 discord.js forgets its token, and every later request fails without being sent. */
export function watchToken(rest: REST, onFatal: (fatal: Fatal) => void): void {
  rest.on('response', ({ data }, { status }) => {
    if (status === 401 && data.auth) onFatal(tokenRefused(' (401)'));
  });
}
