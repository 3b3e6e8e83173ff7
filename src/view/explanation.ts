import { unlessLimit } from '../base/index.js';
import type { Survey } from '../engine/index.js';
import { pathOf, type Answered } from '../problems/index.js';
import { isWeighted } from '../rules/index.js';
import { outcomeOf } from './facts.js';
import { labelsOf } from './labels.js';
import { LevelBars, levelValues } from './levels.js';
import { pictureParts } from './pictures/canvas.js';
import { treePicture } from './pictures/tree-picture.js';
import { keyParts, questionParts } from './question.js';
import { ideaLines, methodLine, reasonOf } from './reasons.js';
import type { Context, Draft, Part } from './reply.js';
import { caveats, headline } from './solution.js';
import { code, joined, t } from './text.js';
import { traceOf } from './trace.js';
import { TreeDrawer } from './tree.js';

function levelParts(survey: Survey, { say: { explain } }: Context): Part[] {
  const { levels, complete, task } = survey;
  const states = levels.reduce((sum, level) => sum + level.size, 0);
  const parts: Part[] = complete ? [] : [explain.tooLarge(states)];
  if (levels.length === 0) return parts;
  const { lines, whole } = levelValues(survey);
  parts.push(explain.levels(isWeighted(task.rules), whole), {
    lines,
    file: 'levels.txt',
    layout: 'figure',
  });
  if (whole) return parts;
  const bars = new LevelBars(levels.length);
  for (const { distance, size } of levels) bars.add(distance, size);
  return [
    ...parts,
    explain.sizes(states),
    { lines: bars.lines, file: 'sizes.txt', layout: 'figure' },
  ];
}

export function explanationDraft(answered: Answered, survey: Survey, context: Context): Draft {
  const { say, budget } = context;
  const { question, best } = answered;
  const path = pathOf(answered)?.path;
  const parts: Part[] = [headline(answered, context), ...questionParts(question, context)];
  if (best?.within ?? (best?.cutByFloor || reasonOf(answered, context)))
    parts.push(...caveats(answered, context));
  parts.push(...(survey.complete ? methodLine : ideaLines)(answered, context));
  parts.push(...levelParts(survey, context));

  budget.beginReply();
  const tree = survey.complete
    ? unlessLimit(() => new TreeDrawer(survey, path, budget, labelsOf(survey.task, context)).draw())
    : undefined;
  if (tree) {
    const { lines, shape } = tree;
    const signs = Object.entries(say.explain.signs).filter(([sign]) =>
      lines.some((line) => line.includes(sign)),
    );
    parts.push(
      say.explain.tree[shape],
      { lines, file: 'tree.txt', layout: 'figure' },
      ...keyParts(question.task, lines, context),
    );
    if (signs.length > 0)
      parts.push(joined(signs.map(([sign, meaning]) => t`${code(sign)} ${meaning}`)));
  } else if (path) {
    const trace = traceOf(question.task, path, context);
    parts.push(say.explain.path, trace, ...keyParts(question.task, trace.lines, context));
  }
  parts.push(...pictureParts('tree', () => treePicture(survey, path, budget), context));
  return { ...outcomeOf([answered], context), parts };
}
