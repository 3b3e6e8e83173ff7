/** Words for a cause that was read back from the store, where it has no line and nothing of the source. */
import type { Flaw } from '../judge/index.js';
import type { Mistake } from '../problems/index.js';
import { causeLines } from './diagnosis.js';
import { mistakeWords } from './fault.js';
import type { Wording } from './messages/wording.js';
import type { Text } from './text.js';

/** A flaw that was found in a program's source, or a known mistake that matched its outputs. */
export type StoredCause = Pick<Flaw, 'kind'> | Mistake;

function isMistake(cause: StoredCause, { say }: Wording): cause is Mistake {
  return cause.kind in say.mistakes;
}

/** The cause in a few words. */
export function storedCauseLabel(cause: StoredCause, wording: Wording): Text {
  return isMistake(cause, wording)
    ? mistakeWords(cause, wording)[1]
    : wording.say.flaws[cause.kind]()[0];
}

/** The cause with its remedy, as a verdict gives it. */
export function storedCauseLines(cause: StoredCause, wording: Wording): Text[] {
  return isMistake(cause, wording)
    ? causeLines({ mistakes: [cause], observations: [] }, wording)
    : [wording.say.stress.likelyCause(...wording.say.flaws[cause.kind]())];
}
