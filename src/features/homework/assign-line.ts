/** What `/assign` takes. The problems and the deadline are read later, as they depend on the server. */
import { tidy, UserError } from '../../base/index.js';
import { printable } from '../../view/index.js';

export type AssignRequest =
  | { readonly kind: 'list' }
  | { readonly kind: 'cancel'; readonly title: string }
  | {
      readonly kind: 'set';
      readonly title?: string;
      readonly problems: string;
      readonly deadline: string;
    };

const LONGEST_TITLE = 60;
/** Where a deadline that ends in `까지` begins. */
const KOREAN_DEADLINE =
  /[ ,](?=오늘|금일|내일|모레|글피|(?:하루|이틀|사흘|일주일) ?[뒤후]|(?:이번|다?다음|다?담|지난|저번|금|차) ?주|(?:이번|다음|오는) |[월화수목금토일](?:요일|욜| |$)|오전|오후|아침|새벽|저녁|[낮밤][ \d]|자정|정오|한국 ?시간|\d{1,4}[년월일주시분]|\d{1,4}(?:[-/:]|\. ?)\d)/;

function splitDeadline(text: string): [problems: string, deadline: string] | undefined {
  const by = [...text.matchAll(/ (?:by|due|until|마감):? /gi)].at(-1);
  const bare = text.replace(/ ?까지\.?$/, '');
  if (by) return [bare.slice(0, by.index), bare.slice(by.index + by[0].length)];
  const at = KOREAN_DEADLINE.exec(bare)?.index;
  return at === undefined ? undefined : [bare.slice(0, at), bare.slice(at + 1)];
}

/** @throws UserError */
export function readAssignLine(typed: string): AssignRequest {
  const text = tidy(typed);
  if (/^(|list|목록)$/i.test(text)) return { kind: 'list' };
  // The colon after the title is no part of a time or a link.
  const colon = /(?<!https?|due|마감):(?!\d\d(?!\d))/i.exec(text)?.index;
  const halves = splitDeadline(text.slice((colon ?? -1) + 1));
  const cancel = /^(?:cancel|취소)(?: |$)/i.exec(text);
  if (cancel && (colon === undefined || !halves))
    return { kind: 'cancel', title: text.slice(cancel[0].length) };
  if (!halves?.[0].trim()) throw new UserError({ code: 'missingDeadline' });
  const title = text.slice(0, colon ?? 0).trim();
  if (title.length > LONGEST_TITLE) throw new UserError({ code: 'tooLong', limit: LONGEST_TITLE });
  return {
    kind: 'set',
    title: printable(title) || undefined,
    problems: halves[0].trim(),
    deadline: halves[1].trim(),
  };
}
