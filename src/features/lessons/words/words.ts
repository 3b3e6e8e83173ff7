import type { Locale } from '../../../base/index.js';
import * as en from './en.js';
import * as ko from './ko.js';

export const LESSON_WORDS: Record<Locale, typeof en.words> = { en: en.words, ko: ko.words };
