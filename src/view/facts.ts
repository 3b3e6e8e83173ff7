/** The status and the JSON fields of an answer. */
import { unlessLimit, UNMETERED } from '../base/index.js';
import { replay, type Path, type Run } from '../engine/index.js';
import { expectedOutput, fullCost, pathOf, type Answered } from '../problems/index.js';
import { printState, type Task } from '../rules/index.js';
import { Labels } from './labels.js';
import { reasonOf } from './reasons.js';
import { plain } from './render.js';
import type { Context, Draft, Facts, ListedRun } from './reply.js';

/**
 * The memory that one item of a list takes: the string, its copy on the main thread, and its text
 * in the JSON.
 */
const ITEM_BYTES = 120;
/** A path this short is listed even if the time is up. */
const SURE_STEPS = 500n;

/** The JSON fields that list a path. A list is left out if the budget has no room for it. */
function listed(task: Task, path: Path, { budget }: Context): Facts {
  const labels = new Labels(task.rules);
  const meter = path.length <= SURE_STEPS ? UNMETERED : budget;
  const orNothing = <T>(count: number, list: () => T): T | undefined => {
    if (count * ITEM_BYTES > budget.freeBytes) return undefined;
    return unlessLimit(list);
  };
  const paid = (text: string): string => {
    budget.spend(ITEM_BYTES + 3 * text.length);
    meter.tick(8);
    return text;
  };
  const listRun = ({ choice, times }: Run): ListedRun => ({
    move: paid(labels.label(choice)),
    times: `${times}`,
  });
  const listLaps = (): Facts['laps'] => {
    const laps: { runs: ListedRun[]; times: string }[] = [];
    for (const part of path.parts()) {
      if ('lap' in part)
        laps.push({ runs: Array.from(part.lap.runs(), listRun), times: `${part.times}` });
      else if (laps.at(-1)?.times === '1') laps[laps.length - 1].runs.push(listRun(part));
      else laps.push({ runs: [listRun(part)], times: '1' });
    }
    return laps;
  };
  budget.beginReply(path.bytes);
  const values = orNothing(Number(path.length), () =>
    Array.from(replay(task, path, meter), (state) => paid(printState(state))),
  );
  return {
    path: values,
    moves: values && Array.from(path.steps(), (choice) => labels.label(choice)),
    runs: orNothing(path.runCount, () => Array.from(path.runs(), listRun)),
    laps: path.hasLaps ? unlessLimit(listLaps) : undefined,
  };
}

export function outcomeOf(
  answers: readonly Answered[],
  context: Context,
): Pick<Draft, 'status' | 'facts'> {
  const [first] = answers;
  const found = pathOf(first);
  const status = found || !first.none ? 'solved' : 'unreachable';
  if (!context.withFacts) return { status };
  const reason = reasonOf(first, context);
  const facts = {
    answer: expectedOutput(answers),
    within: first.best?.within?.join('..'),
    method: first.best?.method,
    reason: reason && plain(reason),
  };
  if (found === undefined) return { status, facts };
  const { path, cost, ways } = found;
  const { question } = first;
  return {
    status,
    facts: {
      ...facts,
      steps: Number(path.length),
      ...listed(question.task, path, context),
      cost: `${fullCost(question, cost)}`,
      ways: ways?.toString(),
    },
  };
}
