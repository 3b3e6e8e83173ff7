/** Splits a line of `/assign` into its parts. Items and deadlines are read later, as they depend on the server. */
import { tidy, UserError } from '../../base/index.js';
import { printable } from '../../view/index.js';

export interface SetRequest {
  readonly kind: 'set';
  readonly title?: string;
  readonly items: string;
  readonly deadline: string;
}

export interface CourseRequest {
  readonly kind: 'course';
  /** The week of the ready course to set. If it is left out, the one after the last that was set. */
  readonly week?: number;
  readonly deadline: string;
}

/** An empty title means the class's only open homework. */
export type ChangeRequest =
  | { readonly kind: 'extend'; readonly title: string; readonly deadline: string }
  | { readonly kind: 'add' | 'remove'; readonly title: string; readonly items: string }
  | { readonly kind: 'cancel' | 'undo'; readonly title: string };

export type AssignRequest =
  | { readonly kind: 'list' }
  | { readonly kind: 'members' }
  | SetRequest
  | CourseRequest
  | ChangeRequest;

const LONGEST_TITLE = 60;
const LONGEST_LINE = 2000;

const VERBS = {
  extend: /^(?:extend|연장)(?: |$)/i,
  add: /^(?:add|추가)(?=[ :]|$)/i,
  remove: /^(?:remove|삭제)(?=[ :]|$)/i,
  cancel: /^(?:cancel|취소)(?: |$)/i,
  undo: /^(?:undo|restore|복구|되돌리기)(?: |$)/i,
};
/** Korean may put the verb after the title: `3주차 추가: 2178` or `3주차 하루 연장`. */
const VERB_AFTER_TITLE =
  /^([^:]+?) (연장(?=$| [^:]*(?::\d\d[^:]*)?$)|(?:추가|삭제)(?=:|$)|(?:취소|복구)$)/;
/** `next`, or `course 5` for a certain week. In `다음 주 금요일` the word 다음 belongs to the deadline. */
const COURSE =
  /^(?:next(?: week)?|다음 ?(?:과제|주차)|다음(?! ?주)|(?:course|코스)(?: (?:week )?(\d\d?)(?:주차)?)?):?(?= |$)/i;

const BY = / (?:by|due|until|마감):? /i;
/**
 * Where a deadline that ends in `까지` begins. Some things only look like one: `3주차` is a title,
 * `강의 1-4` is no date, and the 수 of the topics `경우의 수` and `큰 수` is not Wednesday.
 */
const KOREAN_DEADLINE =
  /(?<!경우의|큰|lessons?|강의|레슨)[ ,](?=오늘|금일|내일|모레|글피|(?:하루|이틀|사흘|일주일)(?: ?[뒤후]|$)|(?:이번|다?다음|다?담|지난|저번|금|차) ?주|(?:이번|다음|오는) |[월화수목금토일](?:요일|욜| |$)|오전|오후|아침|새벽|저녁|[낮밤][ \d]|자정|정오|한국 ?시간|\d{1,4}[년월일주시분](?!차)|\d{1,4}(?:[-/:]|\. ?)\d\d?(?!\d|강))/i;

/** The text before a deadline, and the deadline. */
function splitDeadline(text: string): { before: string; deadline: string } | undefined {
  const by = [...text.matchAll(new RegExp(BY, 'gi'))].at(-1);
  const bare = text.replace(/ ?까지\.?$/, '');
  const start = by ?? KOREAN_DEADLINE.exec(bare);
  if (!start) return undefined;
  const before = bare.slice(0, start.index).trim();
  return { before, deadline: bare.slice(start.index + start[0].length).trim() };
}

/** The title, and what follows its colon. A colon in a time or a link is not that one. */
function splitTitle(text: string): { title: string; rest: string } {
  const withoutLinks = text.replace(/https?:\/\/\S+/gi, (link) => '_'.repeat(link.length));
  const colon = /(?<!due|마감):(?!\d\d(?!\d))/i.exec(withoutLinks)?.index;
  return { title: text.slice(0, colon ?? 0).trim(), rest: ` ${text.slice((colon ?? -1) + 1)}` };
}

/** @throws UserError */
export function readTitle(typed: string): string {
  const title = printable(tidy(typed));
  if (title.length > LONGEST_TITLE) throw new UserError({ code: 'tooLong', limit: LONGEST_TITLE });
  return title;
}

/** The verb of a correction that a text has, and the rest of the text. */
export function verbIn(typed: string): { verb: keyof typeof VERBS; rest: string } | undefined {
  const startsWithVerb = Object.values(VERBS).some((pattern) => pattern.test(typed));
  const text = startsWithVerb ? typed : typed.replace(VERB_AFTER_TITLE, '$2 $1');
  for (const [verb, pattern] of Object.entries(VERBS))
    if (pattern.test(text))
      return { verb: verb as keyof typeof VERBS, rest: text.replace(pattern, '').trim() };
  return undefined;
}

function readExtendLine(text: string): ChangeRequest {
  const { title, rest } = splitTitle(text);
  // After a colon there is only the deadline, so it needs no `by`.
  if (title)
    return { kind: 'extend', title, deadline: rest.replace(/^ +(?:by|until|to) /i, '').trim() };
  const halves = splitDeadline(BY.test(rest) ? rest : rest.replace(/^(.*) to /i, '$1 by '));
  if (!halves) throw new UserError({ code: 'missingDeadline' });
  // `까지` is kept, because it tells the 2nd of the month from two more days.
  const ending = /까지\.?$/.test(text) ? '까지' : '';
  return { kind: 'extend', title: halves.before, deadline: halves.deadline + ending };
}

/** Reads `Week 3: 1697, 13549 by friday`. Undefined if the line lacks the items or the deadline. */
export function readSetLine(text: string): SetRequest | undefined {
  const { title, rest } = splitTitle(text);
  const halves = splitDeadline(rest);
  if (!halves?.before) return undefined;
  const { before: items, deadline } = halves;
  return { kind: 'set', title: readTitle(title) || undefined, items, deadline };
}

/** @throws UserError */
export function readAssignLine(typed: string): AssignRequest {
  if (typed.length > LONGEST_LINE) throw new UserError({ code: 'tooLong', limit: LONGEST_LINE });
  const text = tidy(typed);
  if (/^(|list|목록)$/i.test(text)) return { kind: 'list' };
  if (/^(members?|멤버|명단)$/i.test(text)) return { kind: 'members' };
  const { verb, rest = '' } = verbIn(text) ?? {};
  // In `extend Week 3: sunday 21:00`, all that follows the colon is the deadline.
  if (verb === 'extend' && !BY.test(text)) return readExtendLine(rest);
  // A line with a title, items and a deadline sets homework, even if it starts as `Add and multiply`.
  const set = readSetLine(text);
  if (set?.title) return set;
  if (verb === 'extend') return readExtendLine(rest);
  if (verb === 'cancel' || verb === 'undo') return { kind: verb, title: rest };
  if (verb) {
    const parts = splitTitle(rest);
    return { kind: verb, title: parts.title, items: parts.rest.trim() };
  }
  const course = COURSE.exec(text);
  const halves = course && splitDeadline(text.slice(course[0].length));
  if (halves?.before === '') {
    const week = course?.at(1);
    return { kind: 'course', week: week ? Number(week) : undefined, deadline: halves.deadline };
  }
  if (set) return set;
  throw new UserError({ code: 'missingDeadline' });
}
