import type { Logger } from 'pino';
import { tellOfFailedPosts, type Incoming, type Metrics, type Router } from '../app/index.js';
import { within, type Clock } from '../base/index.js';
import { LONGEST_SUGGESTION, MOST_SUGGESTIONS } from '../problems/index.js';
import type { Port } from './port.js';
import { Responder } from './responder.js';

/** Suggestions cannot be deferred, so the store gets only this long to add its own. */
const STORED_SUGGESTIONS_MS = 1000;

/** Answers interactions, and times, logs and counts each command once. */
export class Interactions {
  private readonly inFlight = new Set<Promise<void>>();

  constructor(
    private readonly router: Router,
    private readonly log: Logger,
    private readonly metrics: Metrics,
    private readonly clock: Clock,
  ) {}

  accept(incoming: Incoming, port: Port): void {
    const work = (
      incoming.kind === 'suggest' ? this.suggest(incoming, port) : this.answer(incoming, port)
    )
      .catch((error: unknown) => this.log.warn({ err: error }, 'An interaction was not answered'))
      .finally(() => this.inFlight.delete(work));
    this.inFlight.add(work);
  }

  async allAnswered(): Promise<void> {
    while (this.inFlight.size > 0) await Promise.all(this.inFlight);
  }

  private async answer(incoming: Incoming, port: Port): Promise<void> {
    const started = this.clock.now();
    const { result: work, ...plan } = this.router.route(incoming, undefined, (news) =>
      queueMicrotask(() => responder.progress(news)),
    );
    const responder: Responder = new Responder(plan, incoming.locale, port, this.clock);
    const delivered = await responder.deliver(work.then(({ reply }) => reply));
    const { reply, states = 0, trouble, error } = await work;

    const ms = this.clock.now() - started;
    // Presses are counted together, since a metric label for each button's id would grow without
    // end.
    const command = incoming.kind === 'command' ? incoming.name : incoming.kind;
    const outcome = delivered ? (trouble ?? reply.status) : 'undelivered';
    const line = { command, outcome, ms, states, err: error };
    this.log[error === undefined ? 'info' : 'error'](line, 'command');
    this.metrics.record(command, outcome, ms);
    if (delivered && reply.onPosted && !plan.private) {
      const messageId = await port.messageId();
      if (messageId) await reply.onPosted(messageId);
    }
    // Reading the revisions also records their findings, so they are read even if nobody sees them.
    for await (const revision of reply.revisions ?? [])
      if (delivered) await responder.revise(revision);
    if (delivered && reply.aside) await responder.deliverAside(await reply.aside());
    if (delivered && incoming.kind === 'command' && !reply.form)
      await tellOfFailedPosts(
        this.router.services.store,
        incoming,
        async (notice) => (await port.followUp(notice)) === 'sent',
      );
  }

  private async suggest(incoming: Incoming, port: Port): Promise<void> {
    const { commands, features, store } = this.router.services;
    const command = commands.find(({ name }) => name === incoming.name);
    const asked =
      command && incoming.inServer && store.exists
        ? features.flatMap(({ suggest }) => suggest?.(incoming, command, store) ?? [])
        : [];
    const stored = await within(this.clock, STORED_SUGGESTIONS_MS, Promise.all(asked)).catch(
      () => undefined,
    );
    const suggestions = [
      ...(stored?.flat() ?? []),
      ...(command?.suggest?.(incoming.text, incoming.locale) ?? []),
    ]
      .filter((one) => Math.max(one.name.length, one.value.length) <= LONGEST_SUGGESTION)
      .slice(0, MOST_SUGGESTIONS);
    await port.respond({ kind: 'suggest', suggestions });
  }
}
