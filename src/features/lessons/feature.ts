import type { Feature } from '../../app/index.js';
import { PUZZLES } from '../../problems/index.js';
import { drawQuiz } from './course.js';
import { LESSON_BUTTONS } from './learn.js';
import { drawStatement, PROBLEM_BUTTONS } from './problems.js';
import { addAccepted } from './queries.js';

export const LEARNING: Feature = {
  works: [drawStatement, drawQuiz],
  buttons: { ...PROBLEM_BUTTONS, ...LESSON_BUTTONS },
  async onAttempt({ problem, by, passed }, { store, incoming: { userId, place } }) {
    if (passed && by === 'program' && PUZZLES.some(({ id }) => id === problem))
      await store.use((db) => addAccepted(db, { user_id: userId, place, problem }));
  },
};
