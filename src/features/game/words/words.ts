import type { Locale } from '../../../base/index.js';
import * as en from './en.js';
import * as ko from './ko.js';

export const GAME_WORDS: Record<Locale, typeof en> = { en, ko };
