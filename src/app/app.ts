import type { Command } from './command.js';
import type { Feature } from './interaction.js';
import type { Settings } from './settings/settings.js';
import type { Work } from './work.js';

/** What `bin` hands to a front end. */
export interface App {
  readonly commands: readonly Command[];
  readonly features: readonly Feature[];
  readonly works: readonly Work[];
  /** The entry points of the threads. */
  readonly files: { readonly worker: string; readonly sqlite: string; readonly judge: string };
  readonly settings: Settings;
}
