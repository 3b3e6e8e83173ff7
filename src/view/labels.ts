/** What moves are called in replies. */
import { MOVE_NAMES } from '../problems/index.js';
import type { Choice, Rules, Task } from '../rules/index.js';
import type { Wording } from './messages/wording.js';

const LONGEST_TAG = 12;
const NOT_ASCII = /[^ -~]/;

export class Labels {
  /** A short ASCII name for each move: its name, else its formula, else its number. */
  readonly tags: readonly string[];

  constructor(
    private readonly rules: Rules,
    private readonly translations: Partial<Record<string, string>> = {},
  ) {
    const short = rules.moves.map((move) => move.name ?? move.shorthand);
    this.tags = rules.moves.map((move, index) => {
      const tag = short[index];
      const clash = rules.moves.some(
        (other, at) => other.label !== move.label && short[at] === tag,
      );
      return clash || tag.length > LONGEST_TAG || NOT_ASCII.test(tag) ? `#${index + 1}` : tag;
    });
  }

  /** For JSON: the name, or the move as it was typed. */
  label(choice: Choice): string {
    return this.rules.moves[choice.move].label + this.values(choice);
  }

  /** For a list or a button, where a name may be in any script. */
  name(choice: Choice): string {
    return (this.givenName(choice.move) ?? this.tags[choice.move]) + this.values(choice);
  }

  givenName(move: number): string | undefined {
    const { name } = this.rules.moves[move];
    return name !== undefined && Object.hasOwn(this.translations, name)
      ? this.translations[name]
      : name;
  }

  /**
   * The name of a move, for use beside the state that it leads to. That state already shows which
   * value a `for` variable had, so the values are left out.
   */
  brief(choice: Choice): string {
    return choice.values.length > 0 ? (this.givenName(choice.move) ?? '') : this.name(choice);
  }

  /** For a code block. */
  tag(choice: Choice): string {
    const values = this.values(choice);
    return (
      this.tags[choice.move] + (NOT_ASCII.test(values) ? `[${choice.values.join(' ')}]` : values)
    );
  }

  private values({ move, values }: Choice): string {
    if (values.length === 0) return '';
    return `[${this.rules.moves[move].loops.map(({ name }, at) => `${name}=${values[at]}`).join(' ')}]`;
  }
}

/** The catalogue's names for moves are translated, and a user's own are not. */
export function labelsOf({ rules, look }: Task, { locale }: Pick<Wording, 'locale'>): Labels {
  return new Labels(rules, look && MOVE_NAMES[locale]);
}
