/** `/save`: a server's own puzzles. */
import type { Interaction } from '../../app/index.js';
import { digest, tidy, UserError } from '../../base/index.js';
import {
  hasOwnRules,
  namedBy,
  numberProblemOf,
  readProblemRef,
  topicIn,
} from '../../problems/index.js';
import { listSaved, putSaved, takeTurnAt, unlistSaved, type Database } from '../../store/index.js';
import { bold, code, printable, quote, saying, t, type Reply } from '../../view/index.js';
import { assignmentsOf, openAmong, withItems } from './assignments.js';
import { refusalFor } from './refusals.js';
import { drawSaved } from './saved-statement.js';
import { HOMEWORK_WORDS } from './words/words.js';

export type SaveRequest =
  | { readonly kind: 'list' }
  | { readonly kind: 'delete'; readonly name: string }
  | {
      readonly kind: 'put';
      readonly name: string;
      readonly line: string;
      readonly statement: string | null;
    };

const MOST_SAVED = 25;
/** The rules and the statement have to fit one message, together with the sample. */
const LONGEST_RULES = 500;
const LONGEST_STATEMENT = 800;

/** A name must not mean anything else to any command that takes a puzzle. */
function isFree(name: string): boolean {
  const [first] = name.toLowerCase().split(' ');
  return (
    /^\p{L}[\p{L}\p{N} _-]{0,31}$/u.test(name) &&
    namedBy(name.split(' ')).length === 0 &&
    !hasOwnRules(`${name} 1 2`) &&
    topicIn(name) === undefined &&
    !/^(easy|medium|hard|daily|delete|list|and|쉬움|보통|어려움|삭제|목록|오늘의(문제)?)$/.test(
      first,
    ) &&
    !/\b(due|until)\b|마감/i.test(name)
  );
}

/** @throws UserError */
export function readSaveLine(typed: string): SaveRequest {
  const text = tidy(typed);
  if (/^(|list|목록)$/i.test(text)) return { kind: 'list' };
  const deleting = /^(?:delete|삭제)(?: |$)/i.exec(text);
  if (deleting) return { kind: 'delete', name: text.slice(deleting[0].length) };
  const colon = text.indexOf(':');
  if (colon < 0) throw new UserError({ code: 'missingName' });
  const name = text.slice(0, colon).trim();
  if (!isFree(name)) throw new UserError({ code: 'badName', text: name });
  // The statement is cut from the typed text, because `tidy` would change its dashes and other signs.
  const mark = /\s(?:statement|설명|지문) ?:/i.exec(typed);
  const statement = mark ? printable(typed.slice(mark.index + mark[0].length).trim()) : '';
  const line = tidy(typed.slice(0, mark?.index))
    .slice(colon + 1)
    .trim();
  if (line.length > LONGEST_RULES) throw new UserError({ code: 'tooLong', limit: LONGEST_RULES });
  if (statement.length > LONGEST_STATEMENT)
    throw new UserError({ code: 'tooLong', limit: LONGEST_STATEMENT });
  if (!hasOwnRules(line)) throw new UserError({ code: 'missingUsing' });
  return {
    kind: 'put',
    name,
    line: numberProblemOf(readProblemRef(line)).name,
    statement: statement || null,
  };
}

export async function saveCommand(request: SaveRequest, interaction: Interaction): Promise<Reply> {
  const {
    store,
    now,
    locale,
    incoming: { place },
  } = interaction;
  const refusal = refusalFor(interaction, request.kind === 'list' ? 'member' : 'organiser');
  if (refusal) return refusal;
  const words = HOMEWORK_WORDS[locale].saved;
  // Rules that cannot be given a sample are refused now, and not when a member asks for them.
  if (request.kind === 'put')
    await interaction.compute(drawSaved, { name: request.name, rules: request.line });

  const act = async (db: Database): Promise<Reply> => {
    await takeTurnAt(db, `save ${place}`);
    const all = await listSaved(db, place);
    if (request.kind === 'list')
      return saying(
        'ok',
        ...(all.length > 0
          ? [
              bold(words.heading),
              ...all.map(
                ({ name, line }) => t`${code(name)} ${quote(line, all.length > 12 ? 36 : 100)}`,
              ),
            ]
          : [words.none]),
      );
    const old = all.find(({ name }) => name.toLowerCase() === request.name.toLowerCase());
    if (request.kind === 'delete') {
      if (!old) return saying('error', words.unknown(quote(request.name)));
      await unlistSaved(db, old);
      return saying('ok', words.deleted(code(old.name)));
    }
    const { name, line, statement } = request;
    if (!old && all.length >= MOST_SAVED) return saying('error', words.tooMany(MOST_SAVED));
    const open = await withItems(db, openAmong(await assignmentsOf(db, place), now));
    const clash = open.find(({ items }) =>
      items.some(
        (one) =>
          one.kind === 'saved' &&
          one.name.toLowerCase() === name.toLowerCase() &&
          one.item !== line,
      ),
    );
    if (clash) return saying('error', words.assigned(code(name), code(clash.title)));
    if (old) await unlistSaved(db, old);
    await putSaved(db, {
      place,
      id: digest(`${name.toLowerCase()} ${line}`).slice(0, 16),
      name,
      line,
      statement,
      listed: 1,
    });
    return saying('ok', words.done(code(name), old !== undefined), words.tryIt(name));
  };
  return store.use((db) => db.transaction().execute(act));
}
