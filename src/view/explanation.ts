/** The reply to /explain for a puzzle of numbers. */
import { unlessLimit } from '../base/index.js';
import type { Path, Survey } from '../engine/index.js';
import { pathOf, type Answered } from '../problems/index.js';
import { isWeighted, type Task } from '../rules/index.js';
import { outcomeOf } from './facts.js';
import { labelsOf } from './labels.js';
import { LevelBars, levelValues } from './levels.js';
import { pictureParts } from './pictures/canvas.js';
import { treePicture } from './pictures/tree-picture.js';
import { keyParts, questionParts } from './question.js';
import { ideaLines, methodLine, reasonOf } from './reasons.js';
import type { Context, Draft, Part } from './reply.js';
import { caveats, headline, operationsOf } from './solution.js';
import { code, joined, quote, t } from './text.js';
import { traceOf } from './trace.js';
import { TreeDrawer } from './tree.js';

function levelParts(survey: Survey, { say: { explain } }: Context): Part[] {
  const { levels, task } = survey;
  if (levels.length === 0) return [];
  const { lines, whole } = levelValues(survey);
  const parts: Part[] = [
    explain.levels(isWeighted(task.rules), whole),
    { lines, file: 'levels.txt', layout: 'figure' },
  ];
  if (whole) return parts;
  const bars = new LevelBars(levels.length);
  for (const { distance, size } of levels) bars.add(distance, size);
  return [
    ...parts,
    explain.sizes(statesIn(levels)),
    { lines: bars.lines, file: 'sizes.txt', layout: 'figure' },
  ];
}

function statesIn(levels: Survey['levels']): number {
  return levels.reduce((sum, level) => sum + level.size, 0);
}

/** The search tree in ASCII, or just the winning path if the search was too large for a tree. */
function treeParts(survey: Survey, task: Task, path: Path | undefined, context: Context): Part[] {
  const { say, budget } = context;
  const tree = survey.complete
    ? unlessLimit(() => new TreeDrawer(survey, path, budget, labelsOf(survey.task, context)).draw())
    : undefined;
  if (tree === undefined) {
    if (path === undefined) return [];
    const trace = traceOf(task, path, context);
    return [say.explain.path, trace, ...keyParts(task, trace.lines, context)];
  }
  const { lines, shape } = tree;
  const signs = Object.entries(say.explain.signs)
    .filter(([sign]) => lines.some((line) => line.includes(sign)))
    .map(([sign, meaning]) => t`${code(sign)} ${meaning}`);
  return [
    say.explain.tree[shape],
    { lines, file: 'tree.txt', layout: 'figure' },
    ...keyParts(task, lines, context),
    ...(signs.length > 0 ? [joined(signs)] : []),
  ];
}

/** What is said beside a picture that the reader can see: the moves, and how to read the rows. */
function besidePicture(task: Task, path: Path | undefined, context: Context): Part[] {
  const { answers, explain } = context.say;
  const howToRead = explain.inPicture(isWeighted(task.rules));
  if (!path?.length) return [howToRead];
  const moves = operationsOf(task, path, context);
  return [answers.operations(quote(moves, 300)), ...keyParts(task, [moves], context), howToRead];
}

export function explanationDraft(answered: Answered, survey: Survey, context: Context): Draft {
  const { say, budget } = context;
  const { question, best } = answered;
  const { task } = question;
  const path = pathOf(answered)?.path;
  const parts: Part[] = [headline(answered, context), ...questionParts(question, context)];
  if (best?.within ?? (best?.cutByFloor || reasonOf(answered, context)))
    parts.push(...caveats(answered, context));
  parts.push(...(survey.complete ? methodLine : ideaLines)(answered, context));
  if (!survey.complete) parts.push(say.explain.tooLarge(statesIn(survey.levels)));

  budget.beginReply();
  const { cost, moves, notDrawn } = say.pictures;
  const words = { distance: isWeighted(task.rules) ? cost : moves, notDrawn };
  const picture = pictureParts('tree', () => treePicture(survey, path, words, budget), context);
  if (context.showsPictures && picture.length > 0)
    parts.push(...besidePicture(task, path, context));
  else parts.push(...levelParts(survey, context), ...treeParts(survey, task, path, context));
  return { ...outcomeOf([answered], context), parts: [...parts, ...picture] };
}
