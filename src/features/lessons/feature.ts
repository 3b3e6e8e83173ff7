import type { Feature, SolvingCommand } from '../../app/index.js';
import { lessonButtons } from './learn.js';
import { drawStatement, PROBLEM_BUTTONS } from './problems.js';
import { drawQuiz } from './quiz-page.js';
import { SOLUTION_BUTTONS } from './solution.js';

export function lessonsFeature({ explain }: { explain: SolvingCommand }): Feature {
  return {
    works: [drawStatement, drawQuiz],
    buttons: [...PROBLEM_BUTTONS, ...SOLUTION_BUTTONS, ...lessonButtons(explain)],
  };
}
