import type { Locale } from '../../../base/index.js';
import { en } from './en.js';
import { ko } from './ko.js';

export const SUBMISSION_WORDS: Record<Locale, typeof en> = { en, ko };
