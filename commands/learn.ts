import type { StoreCommand } from '../src/app/index.js';
import { openLesson, readLessonLine, type LessonRequest } from '../src/features/lessons/index.js';
import {
  numberPuzzleCalled,
  playableLine,
  readAsked,
  suggestLines,
  typedOrExample,
} from '../src/problems/index.js';

export const learn: StoreCommand<LessonRequest> = {
  name: 'learn',
  group: 'learn',
  inputOptional: true,
  private: true,
  takesProblem: true,
  example: '1697 5 17',
  exampleFor: ({ id, example }) => numberPuzzleCalled(id) && `${id} ${example}`,
  parse(typed, saved) {
    // A server's own puzzle keeps its name, even if a lesson has the same one.
    const lesson = saved ? undefined : readLessonLine(typed);
    return lesson ?? { subject: playableLine(readAsked(typed, saved)) };
  },
  respond: openLesson,
  suggest: (text, locale) =>
    /^\d?$/.test(text)
      ? []
      : suggestLines(
          text,
          locale,
          (listing, typed) => numberPuzzleCalled(listing.id) && typedOrExample(listing, typed),
        ),
};
