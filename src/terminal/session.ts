import type { Command, Incoming, Router, Work } from '../app/index.js';
import { tidy, type Locale } from '../base/index.js';
import { MESSAGES, saying, type Action, type Reply } from '../view/index.js';
import { Menu, TERMINAL } from './menu.js';
import { TERMINAL_FILE_BYTES } from './output.js';

/** One user at a terminal, which is a place of its own. */
export class Session {
  private readonly menu: Menu;
  /** The id of a form that waits for the next line. */
  private form?: string;

  constructor(
    private readonly router: Router,
    readonly locale: Locale,
    readonly json: boolean,
  ) {
    this.menu = new Menu(router.services.store);
  }

  get commands(): readonly Command[] {
    return this.router.services.commands;
  }

  startsCommand(line: string): boolean {
    const name = /^\s*\/?(\S*)/.exec(line)?.[1];
    return (
      /^\s*\/\p{L}/u.test(line) ||
      ['press', 'exit', 'quit', ...this.commands.map((one) => one.name)].some((one) => one === name)
    );
  }

  /** Runs one line such as `/calc 10`. A line copied from Discord, `/calc input:10`, works too. */
  async replyTo(line: string, limit?: number): Promise<Reply> {
    const [, typedName, rest] = /^[\s\u200b]*(\S*)\s*([^]*)$/.exec(line) as string[];
    const { form } = this;
    this.form = undefined;
    if (form !== undefined && !this.startsCommand(line)) return this.send('submit', form, line);
    if (/^\/?press$/i.test(typedName)) return this.press(tidy(rest));
    return this.send(
      'command',
      tidy(typedName),
      rest.replace(/^input:| private: ?(true|false)\s*$/gi, ''),
      limit,
    );
  }

  /**
   * Runs a request that was built from flags, such as `--seed`, which a typed line has no words
   * for.
   */
  async run(work: Work, request: unknown): Promise<Reply> {
    return (
      await this.router.run(work, request, {
        userId: TERMINAL,
        locale: this.locale,
        fileBytes: TERMINAL_FILE_BYTES,
      })
    ).reply;
  }

  private async press(typed: string): Promise<Reply> {
    const say = MESSAGES[this.locale];
    const { action, rest, labels } = await this.menu.choose(typed);
    if (action === undefined)
      return saying(
        'error',
        labels.length > 0
          ? say.errors.notOneOf({ text: typed, options: labels.slice(0, 25) })
          : say.terminal.nothingToPress,
      );
    return this.fillIn(action, await this.send('press', action.id, ''), rest);
  }

  private async fillIn({ label }: Action, reply: Reply, text: string): Promise<Reply> {
    // Only the reply shows that the button opens no form, so the press cannot be refused beforehand.
    const unused = text === '' ? [] : [MESSAGES[this.locale].errors.unexpectedText({ text })];
    if (reply.form === undefined) return { ...reply, lines: [...reply.lines, ...unused] };
    if (text !== '') return this.send('submit', reply.form.id, text);
    this.form = reply.form.id;
    return saying(
      'ok',
      reply.form.fields[0].label,
      MESSAGES[this.locale].terminal.typeAnswer(label),
    );
  }

  private async send(
    kind: Incoming['kind'],
    name: string,
    text: string,
    limit?: number,
  ): Promise<Reply> {
    const { locale } = this;
    const id = `${Math.floor(Math.random() * 2 ** 50)}`;
    const who = {
      userId: 'you',
      place: TERMINAL,
      inServer: false,
      canManage: true,
      canPost: false,
    };
    const { reply, error } = await this.router.route(
      { kind, id, name, text, locale, private: false, fileBytes: TERMINAL_FILE_BYTES, ...who },
      limit,
    ).result;
    if (error !== undefined) console.error(error instanceof Error ? error.message : error);
    await this.menu.remember(reply);
    const aside = await reply.aside?.();
    return aside
      ? {
          ...reply,
          lines: [...reply.lines, '', ...aside.lines],
          files: [...reply.files, ...aside.files],
        }
      : reply;
  }
}
