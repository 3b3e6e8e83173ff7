/** The replies of /judge and /explain for a problem about a grid or a graph. */
import { unlessLimit } from '../base/index.js';
import {
  expectedOutput,
  NO_PATH,
  type Diagram,
  type Listing,
  type Solved,
  type WaveProblem,
} from '../problems/index.js';
import { diagramParts } from './diagrams/diagram-parts.js';
import { gaveUpDraft } from './limit.js';
import type { Wording } from './messages/wording.js';
import { pictureParts } from './pictures/canvas.js';
import { diagramsPicture } from './pictures/diagram-picture.js';
import { nameOf } from './question.js';
import type { Context, Draft, Part } from './reply.js';
import { outputParts } from './solution.js';
import { bold, type Text } from './text.js';

export function waveOutcome(solved: readonly Solved[]): Pick<Draft, 'status' | 'facts'> {
  const status = solved[0].score === NO_PATH ? 'unreachable' : 'solved';
  return { status, facts: { answer: expectedOutput(solved) } };
}

export function waveGaveUpDraft({ listing }: WaveProblem, context: Context): Draft {
  const headline = context.say.answers.gaveUp(nameOf(listing, context.locale));
  return gaveUpDraft(headline, context.budget.ranOut ?? 'work', context);
}

function draftWith(
  problem: WaveProblem,
  solved: readonly Solved[],
  context: Context,
  draw: (diagrams: Diagram[]) => Part[],
): Draft {
  const { say, budget, locale } = context;
  budget.beginReply();
  // The answer stands even if there is no time or memory left to show why.
  const why = unlessLimit(() => draw(problem.diagrams(solved[0], budget)));
  const parts = [
    bold(nameOf(problem.listing, locale)),
    ...outputParts(expectedOutput(solved), context),
    ...(solved.length > 1 ? [say.diagrams.firstOfCases(solved.length)] : []),
    ...(why ?? [say.diagrams.tooLarge]),
  ];
  return { ...waveOutcome(solved), parts };
}

/** The judge's output, and in ASCII why: the path, the regions, or when each cell is reached. */
export function waveAnswerDraft(
  problem: WaveProblem,
  solved: readonly Solved[],
  context: Context,
): Draft {
  return draftWith(problem, solved, context, (diagrams) =>
    diagramParts(diagrams, 'answer', context),
  );
}

/** The same with the whole wave: as a picture, and as text where the picture cannot be seen. */
export function waveExplanationDraft(
  problem: WaveProblem,
  solved: readonly Solved[],
  isSample: boolean,
  context: Context,
): Draft {
  const { id, example } = problem.listing;
  const note = isSample ? [context.say.diagrams.ofSample(`/explain ${id} ${example}`)] : [];
  return draftWith(problem, solved, context, (diagrams) => {
    const picture = pictureParts('wave', () => diagramsPicture(diagrams, context), context);
    if (context.showsPictures && picture.length > 0) return [...note, ...picture];
    const withPath = diagrams.filter(({ kind, path }) => kind === 'board' && path?.length);
    return [
      ...note,
      ...diagramParts(diagrams, 'wave', context),
      ...diagramParts(withPath, 'answer', context),
      ...picture,
    ];
  });
}

/** What `/judge` says of such a problem when it is given no input. */
export function waveRulesDraft(listing: Listing, { say, locale }: Wording): Draft {
  const { id, url, limits, example } = listing;
  const parts: Text[] = [
    bold(nameOf(listing, locale)),
    ...(url ? [{ style: 'link', text: url } as const] : []),
    ...(limits ? [say.puzzles.limits(...limits)] : []),
    say.puzzles.tryIt(`/judge ${id} ${example}`),
    say.diagrams.howToPaste,
    say.puzzles.inWords(`/problem ${id}`),
  ];
  return { status: 'ok', parts };
}
