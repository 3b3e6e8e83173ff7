import { readMenu, saveMenu, type Store } from '../store/index.js';
import type { Action, Reply } from '../view/index.js';

export const TERMINAL = 'terminal';
const MOST_EARLIER = 16;

interface Buttons {
  /** The buttons of the last reply that had any. Only these can be pressed by number. */
  readonly latest: readonly Action[];
  /** A card's buttons can still be pressed, by label, while its board is open. */
  readonly earlier: readonly Action[];
}

/** The buttons that `press` can press. They are stored, so that they outlast a single command. */
export class Menu {
  private buttons?: Buttons;

  constructor(private readonly store: Store) {}

  async remember({ rows = [] }: Reply): Promise<void> {
    const latest = rows.flatMap(({ actions }) => actions);
    if (latest.length === 0) return;
    const before = await this.load();
    const others = [...before.latest, ...before.earlier].filter(
      ({ label }) => !label.includes('→') && !latest.some((one) => one.label === label),
    );
    const buttons = (this.buttons = { latest, earlier: others.slice(0, MOST_EARLIER) });
    await this.store
      .use((db) => saveMenu(db, TERMINAL, JSON.stringify(buttons)))
      .catch(() => undefined);
  }

  /**
   * Finds a button by its number, its label, or for a move by the move's name. `rest` is the text
   * after that, which is meant for a form.
   */
  async choose(typed: string): Promise<{ action?: Action; rest: string; labels: string[] }> {
    const { latest, earlier } = await this.load();
    const labels = latest.map(({ label }) => label);
    const [, number, after = ''] = /^(\d+)(?: (?!→)(.*))?$/.exec(typed) ?? [];
    if (number !== undefined) return { action: latest[Number(number) - 1], rest: after, labels };
    for (const nameOf of [
      (label: string): string => label,
      (label: string): string => label.split(' → ')[0],
    ]) {
      const action = [...latest, ...earlier].find(({ label }) =>
        `${typed} `.toLowerCase().startsWith(`${nameOf(label).toLowerCase()} `),
      );
      if (action) return { action, rest: typed.slice(nameOf(action.label).length).trim(), labels };
    }
    return { rest: '', labels };
  }

  private async load(): Promise<Buttons> {
    const stored =
      this.buttons || !this.store.exists
        ? undefined
        : await this.store.use((db) => readMenu(db, TERMINAL)).catch(() => undefined);
    return (this.buttons ??= stored
      ? (JSON.parse(stored) as Buttons)
      : { latest: [], earlier: [] });
  }
}
