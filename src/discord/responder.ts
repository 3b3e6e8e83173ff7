import type { Pending } from '../app/index.js';
import { sleep, within, type Clock, type Locale } from '../base/index.js';
import { MESSAGES, saying, withoutFiles, type Reply } from '../view/index.js';
import type { Delivery, Port, Response } from './port.js';

/** The first response is due in 3 s. This leaves two of them for the network and its retries. */
const DEFER_AFTER_MS = 1000;
/**
 * A command that uses the store waits longer. Its errors are private, and a reply that was deferred
 * in public cannot become so.
 */
const DEFER_STORING_AFTER_MS = 1800;
const STALLED_AFTER_MS = 600;
const BETWEEN_NEWS_MS = 1500;
const PAUSE_MS = 250;
const ATTEMPTS = 4;

/** Gets one reply to its user, through whatever faults Discord lets it recover from. */
export class Responder {
  /** The latest progress report, if it has not been shown yet. */
  private news?: Reply;
  private wake?: () => void;
  constructor(
    private readonly plan: Omit<Pending, 'result'>,
    private readonly locale: Locale,
    private readonly port: Port,
    private readonly clock: Clock,
  ) {}

  progress(reply: Reply): void {
    this.news = reply;
    this.wake?.();
  }

  /** Replies directly if the answer is quick, and defers if not. False if it was not delivered. */
  async deliver(work: Promise<Reply>): Promise<boolean> {
    const { plan, port } = this;
    const early = await within(
      this.clock,
      plan.stores ? DEFER_STORING_AFTER_MS : DEFER_AFTER_MS,
      work,
    );
    if (early !== undefined) return this.replyDirectly(early);
    const { delivery } = await this.acknowledge(
      plan.inPlace ? { kind: 'deferUpdate' } : { kind: 'defer', private: plan.private },
    );
    if (delivery === 'gone') return false;
    const reply = await this.showProgressOf(work);
    // An error must not take the place of a board.
    if (!plan.inPlace || reply.status !== 'error') return this.edit(reply);
    const sent = await port.followUp(reply);
    if (sent === 'refused') await port.followUp(this.apology());
    return sent === 'sent';
  }

  async deliverAside(aside: Reply): Promise<void> {
    if ((await this.port.followUp(aside)) === 'refused')
      await this.port.followUp(withoutFiles(aside, this.locale));
  }

  /** Replaces a reply that has been delivered. If Discord refuses, the reply stays as it is. */
  async revise(reply: Reply): Promise<void> {
    await this.tryToEdit(reply);
  }

  /** Edits are sent one at a time, so that none can arrive after the reply itself. */
  private async showProgressOf(work: Promise<Reply>): Promise<Reply> {
    for (;;) {
      const news = this.news
        ? undefined
        : new Promise<undefined>((resolve) => (this.wake = (): void => resolve(undefined)));
      const done = await Promise.race([work, news]);
      if (done) return done;
      const shown = this.news as Reply;
      this.news = undefined;
      await this.port.edit(shown);
      await within(this.clock, BETWEEN_NEWS_MS, work);
    }
  }

  /**
   * Sent in place of a reply that Discord refuses, as when a server's AutoMod objects to a word in
   * it.
   */
  private apology(): Reply {
    return saying('error', MESSAGES[this.locale].delivery.refused);
  }

  private async replyDirectly(reply: Reply): Promise<boolean> {
    const { form, status, files } = reply;
    if (form)
      return ['sent', 'acknowledged'].includes(
        (await this.acknowledge({ kind: 'form', form })).delivery,
      );
    const secret = this.plan.private || status === 'error';
    const inPlace = this.plan.inPlace && status !== 'error';
    const direct: Response = inPlace
      ? { kind: 'update', reply }
      : { kind: 'reply', reply, private: secret };
    // If an upload stalls, sending it again would stall too. So we defer, and send the files as an edit.
    const deferral: Response = inPlace
      ? { kind: 'deferUpdate' }
      : { kind: 'defer', private: secret };
    const { delivery, response } = await this.acknowledge(
      direct,
      files.length > 0 ? deferral : direct,
    );
    if (delivery === 'refused' && files.length > 0)
      return this.replyDirectly(withoutFiles(reply, this.locale));
    if (delivery === 'refused')
      await this.acknowledge({ kind: 'reply', reply: this.apology(), private: true });
    if (delivery === 'sent' && response === direct) return true;
    return (delivery === 'sent' || delivery === 'acknowledged') && this.edit(reply);
  }

  /**
   * Sends the first response. If that stalls, `again` is sent without waiting for it. That is safe,
   * because Discord accepts only one first response.
   */
  private acknowledge(
    first: Response,
    again = first,
  ): Promise<{ delivery: Delivery; response: Response }> {
    return new Promise((resolve) => {
      let sent = 0;
      let failed = 0;
      let cancel: (() => void) | undefined;
      const sendAfter = (ms: number): void => {
        cancel?.();
        if (sent < ATTEMPTS) cancel = this.clock.after(ms, () => void send(again));
      };
      const send = async (response: Response): Promise<void> => {
        sent++;
        sendAfter(STALLED_AFTER_MS);
        const delivery = await this.port.respond(response);
        if (delivery === 'failed' && ++failed < ATTEMPTS) return sendAfter(PAUSE_MS);
        sent = ATTEMPTS;
        cancel?.();
        resolve({ delivery, response });
      };
      void send(first);
    });
  }

  /** Tries again after a fault that may pass, and in the end without the reply's files. */
  private async tryToEdit(reply: Reply): Promise<Delivery> {
    for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
      const delivery = await this.port.edit(reply);
      const uploads = reply.files.length > 0;
      if (delivery === 'sent' || delivery === 'gone') return delivery;
      if (delivery === 'refused' && !uploads) return delivery;
      if (uploads && (delivery === 'refused' || attempt === ATTEMPTS - 1))
        reply = withoutFiles(reply, this.locale);
      if (delivery === 'failed') await sleep(this.clock, PAUSE_MS * attempt);
    }
    return 'failed';
  }

  private async edit(reply: Reply): Promise<boolean> {
    const delivery = await this.tryToEdit(reply);
    if (delivery === 'sent' || delivery === 'gone') return delivery === 'sent';
    // Without an apology, a deferred reply would say "thinking" for ever. A board is left as it is.
    await (this.plan.inPlace ? this.port.followUp(this.apology()) : this.port.edit(this.apology()));
    return false;
  }
}
