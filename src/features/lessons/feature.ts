import type { Feature, SolvingCommand } from '../../app/index.js';
import { LISTINGS } from '../../problems/index.js';
import { lessonButtons } from './learn.js';
import { drawStatement, PROBLEM_BUTTONS } from './problems.js';
import { addAccepted } from './queries.js';
import { drawQuiz } from './quiz-page.js';
import { SOLUTION_BUTTONS } from './solution.js';

export function lessonsFeature({ explain }: { explain: SolvingCommand }): Feature {
  return {
    works: [drawStatement, drawQuiz],
    buttons: [...PROBLEM_BUTTONS, ...SOLUTION_BUTTONS, ...lessonButtons(explain)],
    async onAttempt({ problem, by, passed }, { store, incoming: { userId, place } }) {
      if (passed && by === 'program' && LISTINGS.some(({ id }) => id === problem))
        await store.use((db) => addAccepted(db, { user_id: userId, place, problem }));
    },
  };
}
