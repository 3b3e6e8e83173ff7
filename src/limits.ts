/** What a user may ask for. /help and docs/language.md state the same figures. */
export const MAX_RULE_CHARACTERS = 1000;
export const MAX_MOVES = 16;
export const MAX_NESTING = 32;
export const MAX_NAME_LENGTH = 24;
export const MAX_COST = 10n ** 9n;
export const MAX_END = 10n ** 100n;
/** The default range reaches ten times the larger end, so a typed one may too. */
export const MAX_RANGE_END = 10n * MAX_END;
export const MAX_INTERMEDIATE_EXPONENT = 1000;
/** The longest string option that Discord allows. */
export const MAX_INPUT_CHARACTERS = 6000;
