/**
 * Reads an answer that a person typed. It may be the judge's output, a list of moves or a list of
 * values, and some texts can be read in more than one of those ways.
 */
import {
  attempt,
  tidy,
  tidyLines,
  UserError,
  withoutFullStop,
  withoutZeroWidth,
  type Meter,
} from '../../../base/index.js';
import { cataloguedAs, type Question } from '../question.js';
import { MALFORMED, type Claim } from '../claim.js';
import { readOutputs } from '../output.js';
import {
  readEach,
  readNumberList,
  sameState,
  SEPARATOR,
  withoutUnits,
  type State,
} from '../../../rules/index.js';
import { MoveListReader } from './move-list.js';

const SOURCE_CODE =
  /#include|\bdef \w+\(|\bimport \w|\bint main\b|\bpublic (?:static|class)\b|console\.log|\b(?:print|input|scanf)\(|\bfunction\b|\bclass Solution\b/;

/**
 * Ways to say "there is no path". A person may use these, though a program has to print what the
 * judge asks for.
 */
const NO_PATH_WORDS =
  /^(no path|no way|unreachable|(it )?can(no|')t be done|not possible|불가능?|경로 ?없음|없음|만들 수 없음)$/i;

export function looksLikeSourceCode(text: string): boolean {
  return SOURCE_CODE.test(text);
}

function readStates(text: string, parts: number): State[][] {
  if (parts > 1) {
    const groups = text.match(/\([^()]*\)/g) ?? [];
    const states = groups.map((group) => readEach(group.match(/-?\d+(?![\p{L}\d]* ?=)/gu) ?? []));
    const rest = text.replace(/\([^()]*\)/g, '').replace(SEPARATOR, '');
    return /^[\s,[\]-]*$/.test(rest) &&
      !/[-+*/]\D|\d[-+*/]/.test(groups.join('')) &&
      states.every(({ length }) => length === parts)
      ? [states]
      : [];
  }
  // In `5-10-9` the dashes separate values and are no minus signs. Commas may separate values or,
  // as in `1,000 2,000`, group digits, so both readings are kept.
  const spaced =
    /^\d+(?: ?- ?\d+)+$/.test(text) && !/ -\d/.test(text) ? text.replaceAll('-', ' ') : text;
  const lists = [spaced, spaced.replaceAll(',', ' ')].map((one) => readNumberList(one, () => true));
  return lists.filter(({ length }) => length > 1).map((list) => list.map((value) => [value]));
}

/**
 * A phone cannot type a line break, so a slash between two words stands for one. In a fourops
 * answer such as `+/*` it stays a division.
 */
function withLineBreaks(typed: string): string {
  return typed.replace(/(?<=\w) ?\/ ?(?=[\w#])/g, '\n');
}

/** The ways to read the answer to one case, the likeliest first. */
function readOne(question: Question, typed: string, meter: Meter): Claim[] {
  const { start, goal, rules } = question.task;
  const text = withoutUnits(tidy(typed));
  if (NO_PATH_WORDS.test(text) && !question.summarise) return [{ reading: 'output', none: true }];
  const lines = withLineBreaks(text);
  const [output] = readOutputs(
    [question],
    /^\d{1,3}(,\d{3})+$/.test(lines) ? lines.replaceAll(',', '') : lines,
  );
  // Text in the judge's format is read only as the judge would read it. So `-1` means no path, and
  // not the move x-1.
  if ((output.malformed !== 'format' && !output.values) || question.summarise) return [output];

  const states = lines === text ? attempt(() => readStates(text, start.length)) : [];
  const lists = states instanceof UserError ? [] : states.filter(({ length }) => length > 0);
  const values = lists.map((list): Claim => ({ reading: 'values', values: list }));
  const runs = new MoveListReader(rules, meter).read(
    withoutFullStop(tidyLines(withoutZeroWidth(typed))),
  );
  const paths: Claim[] = [...(runs ? [{ reading: 'moves', runs } as const] : []), ...values];
  // `5 4 8 16 17` fits "a count, then the values" too, but it is the path from 5 to 17.
  const isPath = lists.some(
    (list) => sameState(list[0], start) && goal && sameState(list[list.length - 1], goal),
  );
  const asOutput = !output.malformed && (!isPath || sameState(output.values?.[0] ?? [], start));
  if (asOutput || paths.length > 0) return asOutput ? [output, ...paths] : paths;
  if (/^(?:yes|no|[#\d\s-])+$/i.test(lines)) return [MALFORMED];
  if (looksLikeSourceCode(text))
    throw new UserError({ code: 'sourceCode', puzzle: cataloguedAs(question)?.id ?? '1697' });
  const labels = rules.moves.map((move) => move.name ?? move.shorthand);
  throw new UserError({ code: 'unreadableAnswer', text, moves: [...new Set(labels)] });
}

/**
 * For each case, the ways to read the answer.
 * @throws UserError
 */
export function readAnswer(questions: readonly Question[], typed: string, meter: Meter): Claim[][] {
  if (questions.length === 1) return [readOne(questions[0], typed, meter)];
  return readOutputs(questions, withLineBreaks(withoutUnits(tidy(typed)))).map((claim) => [claim]);
}
