import type { Locale } from '../../../base/index.js';
import { en } from './en.js';
import { ko } from './ko.js';

export type HomeworkWords = typeof en;

export const HOMEWORK_WORDS: Record<Locale, HomeworkWords> = { en, ko };
