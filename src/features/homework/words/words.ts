import type { Locale } from '../../../base/index.js';
import { en } from './en.js';
import { ko } from './ko.js';

export const HOMEWORK_WORDS: Record<Locale, typeof en> = { en, ko };
