import type { Answered } from '../puzzles/question.js';
import { rulesOf } from '../rules/rules.js';
import type { Survey } from '../search/survey.js';
import { levelBars, levelValues } from './levels.js';
import type { Context, Draft, Part } from './reply.js';
import { headline, outcomeOf, questionParts } from './solution.js';
import { TreeDrawer } from './tree.js';
import * as say from './wording/explain.js';

export function explanationDraft(answered: Answered, survey: Survey, context: Context): Draft {
  const { locale } = context;
  const { question, best } = answered;
  const { status, facts, trace } = outcomeOf([answered], context);
  const { levels } = survey;
  const parts: Part[] = [headline(answered, locale), ...questionParts(question, locale)];

  const states = levels.reduce((sum, level) => sum + level.size, 0);
  if (!survey.complete) parts.push(say.tooLarge(states)[locale]);
  if (levels.length > 0) {
    const { lines, whole } = levelValues(levels);
    parts.push(say.levels(rulesOf(question.task.moves).weighted, whole)[locale]);
    parts.push({ lines, file: 'levels.txt', style: 'figure' });
    if (!whole) {
      parts.push(say.sizes(states)[locale]);
      parts.push({ lines: levelBars(levels), file: 'sizes.txt', style: 'figure' });
    }
  }

  if (survey.complete && (trace === undefined || trace.path !== undefined)) {
    const moves = best.kind === 'found' ? best.moves : new Uint8Array(0);
    const path = trace?.path?.map(BigInt) ?? [];
    const { lines, shape } = new TreeDrawer(question.task, survey, path, moves).draw();
    parts.push(say.TREE[shape][locale], { lines, file: 'tree.txt', style: 'figure' });
    parts.push(say.legend(lines)[locale]);
  } else if (trace !== undefined) {
    parts.push(say.PATH[locale], trace.block);
  }
  return { status, parts: parts.filter((part) => part !== ''), facts };
}
