/** Which problem is meant, as plain data that can be sent to a worker or to the judge's process. */

/** A problem that ships with numhop. */
export interface CatalogueRef {
  readonly kind: 'catalogue';
  readonly id: string;
}

/** Rules that a server has stored under a name with `/save`. */
export interface SavedRef {
  readonly kind: 'saved';
  /** Identifies the saved puzzle in the store and in buttons. */
  readonly id: string;
  readonly name: string;
  readonly rules: string;
  /** The organiser's own words for it. */
  readonly statement?: string;
}

/** Rules that were typed in the command itself, such as `1..9 1..99 using +1, *2`. */
export interface RulesRef {
  readonly kind: 'rules';
  readonly rules: string;
}

/** A problem that has a name. */
export type NamedRef = CatalogueRef | SavedRef;

export type ProblemRef = NamedRef | RulesRef;

export function catalogueRef(id: string): CatalogueRef {
  return { kind: 'catalogue', id };
}

/**
 * The text under which submissions and homework record a problem. A saved puzzle goes by its rules
 * and not by its name, because a name can later be given to other rules.
 */
export function problemKey(ref: ProblemRef): string {
  return ref.kind === 'catalogue' ? ref.id : ref.rules;
}
