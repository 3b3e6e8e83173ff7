import type { AutocompleteInteraction, ChatInputCommandInteraction, Interaction } from 'discord.js';
import type { Logger } from 'pino';
import type { Command } from '../dispatch/command.js';
import { parseRequest } from '../dispatch/request.js';
import { localeOf } from '../locale.js';
import type { Locale } from '../locale.js';
import type { Metrics } from '../service/metrics.js';
import { refused } from '../workers/scheduler.js';
import type { Handled, Scheduler } from '../workers/scheduler.js';
import { Responder } from './responder.js';

/** Discord's default. Some servers allow more, but nobody reads that much on a phone. */
const MOST_FILE_BYTES = 10 * 2 ** 20;
const MOST_SUGGESTIONS = 25;
const LONGEST_SUGGESTION = 100;

/** Answers interactions, and times, logs and counts each command once. */
export class Interactions {
  private readonly inFlight = new Set<Promise<void>>();

  constructor(
    private readonly commands: readonly Command[],
    private readonly scheduler: Scheduler,
    private readonly log: Logger,
    private readonly metrics: Metrics,
  ) {}

  accept(interaction: Interaction): void {
    const work = this.answer(interaction)
      .catch((error: unknown) => this.log.warn({ err: error }, 'An interaction was not answered'))
      .finally(() => this.inFlight.delete(work));
    this.inFlight.add(work);
  }

  async allAnswered(): Promise<void> {
    while (this.inFlight.size > 0) await Promise.all(this.inFlight);
  }

  private async answer(interaction: Interaction): Promise<void> {
    if (interaction.isChatInputCommand()) await this.runCommand(interaction);
    else if (interaction.isAutocomplete()) await this.suggest(interaction);
  }

  private async runCommand(interaction: ChatInputCommandInteraction): Promise<void> {
    const started = performance.now();
    const locale = localeOf(interaction.locale);
    const work = this.handle(interaction, locale).catch((error: unknown) =>
      refused('failed', locale, error),
    );
    const responder = new Responder(interaction, locale, this.log);
    const delivered = await responder.deliver(work.then(({ reply }) => reply));
    const { reply, states, trouble, error } = await work;

    const ms = performance.now() - started;
    const command = interaction.commandName;
    const outcome = delivered ? (trouble ?? reply.status) : 'undelivered';
    const line = { command, outcome, ms: Math.round(ms), states, err: error };
    this.log[error === undefined ? 'info' : 'error'](line, 'command');
    this.metrics.record(command, outcome, ms);
  }

  private async handle(interaction: ChatInputCommandInteraction, locale: Locale): Promise<Handled> {
    const text = interaction.options.getString('input') ?? '';
    const parsed = parseRequest(this.commands, interaction.commandName, text, locale);
    if ('status' in parsed) return { reply: parsed, states: 0 };
    const fileBytes = Math.min(interaction.attachmentSizeLimit || Infinity, MOST_FILE_BYTES);
    return this.scheduler.run({ ...parsed, userId: interaction.user.id, locale, fileBytes });
  }

  private async suggest(interaction: AutocompleteInteraction): Promise<void> {
    const command = this.commands.find(({ name }) => name === interaction.commandName);
    const typed = interaction.options.getFocused();
    const suggestions = command?.suggest?.(typed, localeOf(interaction.locale)) ?? [];
    const fitting = suggestions.filter(({ name }) => name.length <= LONGEST_SUGGESTION);
    await interaction.respond(fitting.slice(0, MOST_SUGGESTIONS));
  }
}
