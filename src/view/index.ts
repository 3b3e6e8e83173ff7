/** Wording, traces and pictures, and fitting them to a message. */
export * from './cases.js';
export { toCsv } from './csv.js';
export { diagramParts } from './diagrams/diagram-parts.js';
export { explanationDraft } from './explanation.js';
export { faultText, mistakeWords, outputFormat } from './fault.js';
export { fit, withoutFiles } from './fit.js';
export { judgementDraft } from './judgement.js';
export { Labels, labelsOf } from './labels.js';
export { gaveUpDraft, limitDraft } from './limit.js';
export { mapDraft } from './map.js';
export { mazeDraft } from './maze.js';
export { MESSAGES, type Messages, type Wording } from './messages/wording.js';
export { freePictures } from './pictures/png.js';
export {
  nameOf,
  shortState,
  goalText,
  keyParts,
  rulesParts,
  questionParts,
  endsText,
} from './question.js';
export { markdown, oneLine, plain, printable } from './render.js';
export {
  saying,
  type Action,
  type ActionRow,
  type Context,
  type Display,
  type Draft,
  type Form,
  type FormField,
  type Part,
  type Reply,
} from './reply.js';
export { noneClause, noteOn, rulesDraft } from './rules-page.js';
export { selfTestLines } from './self-test.js';
export { figureParts, stateText, tightStateText } from './shapes.js';
export { headline, operationsOf, solutionDraft } from './solution.js';
export { statementParts, waveStatementParts, type Prose } from './statement.js';
export {
  bold,
  clip,
  code,
  counted,
  joined,
  listing,
  mention,
  moment,
  quote,
  t,
  type Text,
} from './text.js';
export { traceOf } from './trace.js';
export * from './solved.js';
export * from './diagnosis.js';
export * from './verdict.js';
export * from './wave-answer.js';
export * from './wave-judgement.js';
export * from './stored-cause.js';
