/**
 * A real table's sheet as its page knows it, asked for again every two seconds while the page is in sight.
 *
 * All that is typed is first kept in this browser. A change then waits in an outbox until the salon has answered it, and
 * is sent again under the same ticket for as long as it takes.
 */
import { recall, remember } from '../../storage';
import type { YazbozInfo } from '../../wire';
import { errorOf, isTransient, request } from '../api';
import { trimmed, type Answers } from './form';
import { noteRecent } from './recent';

const POLL = 2000;
const TIMEOUT = 8000;

export interface Change {
  ticket: string;
  number: number;
  replaces: string | null;
  answers: Answers;
  rubsOut?: boolean;
  undoPairings?: boolean;
  /** Why the salon would not have it. It then holds up those behind it, until it is mended or given up. */
  refusal?: string;
}

interface Kept {
  key?: string;
  drafts: Change[];
  outbox: Change[];
  /** The ticket of the change whose form is open. */
  open?: string;
}

const place = (code: string) => `yazboz ${code}`;
const kept = (code: string): Kept => recall(place(code)) ?? { drafts: [], outbox: [] };

export function keepKey(code: string, key: string): void {
  remember(place(code), { ...kept(code), key });
}

export class LiveSheet {
  info = $state.raw(undefined as unknown as YazbozInfo);
  /** Why there is nothing to show. */
  failure = $state('');
  /** What is shown may be out of date, since the salon does not answer. */
  stale = $state(false);
  private kept = $state(undefined as unknown as Kept);
  readonly outbox = $derived(this.kept.outbox);
  readonly editing = $derived([...this.kept.drafts, ...this.outbox].find(({ ticket }) => ticket === this.kept.open));
  /** The number of the next deal, once all in the outbox is written. */
  readonly next = $derived(
    this.outbox.reduce((next, each) => next + (each.rubsOut ? -1 : each.replaces ? 0 : 1), this.info.deals.length + 1),
  );
  readonly begun = $derived(this.kept.drafts.find(({ replaces }) => !replaces));
  private readonly timer = setInterval(() => document.hidden || this.syncing || void this.sync(), POLL);
  private syncing?: Promise<void>;

  constructor(readonly code: string) {
    this.kept = kept(code);
    $effect(() => remember(place(code), this.kept));
    void this.sync();
  }

  /** Another tab of this browser has changed what is kept. */
  reread({ key }: StorageEvent): void {
    if (key?.endsWith(place(this.code))) this.kept = kept(this.code);
  }

  /** Open the form of the next deal, with whatever has been typed of it. */
  begin(): void {
    const expected = this.outbox.length ? {} : this.info.expected;
    this.edit(this.begun ?? this.draft(this.next, null, expected));
  }

  correct(number: number): void {
    const { ticket, answers } = this.info.deals[number - 1];
    const earlier = [...this.kept.drafts, ...this.outbox].find(({ replaces }) => replaces === ticket);
    this.edit(earlier ?? this.draft(number, ticket, answers));
  }

  edit(change: Change): void {
    this.kept.open = change.ticket;
  }

  /** The next deal keeps what has been said of it, such as its bids. A correction that was not sent is given up. */
  closeForm(): void {
    const isBlank = ({ answers }: Change) => Object.keys(answers).every((key) => key in this.info.expected);
    this.kept.drafts = this.kept.drafts.filter((each) => !each.replaces && !isBlank(each));
    this.kept.open = undefined;
  }

  discard({ ticket }: Pick<Change, 'ticket'>): void {
    for (const list of ['drafts', 'outbox'] as const)
      this.kept[list] = this.kept[list].filter((each) => each.ticket !== ticket);
  }

  /** It is on its way, and so may no longer be edited. */
  isPosted(change: Change): boolean {
    return this.outbox.includes(change) && !change.refusal;
  }

  /** The number that a new deal would have to bear. If it bears another, someone else has written meanwhile. */
  dueNumber(change: Change): number {
    return this.outbox.includes(change) ? this.info.deals.length + 1 : this.next;
  }

  /** Ends when the salon has answered, or cannot be reached. */
  async send(change: Change): Promise<void> {
    change.refusal = undefined;
    this.kept.drafts = this.kept.drafts.filter((each) => each !== change);
    if (!this.outbox.includes(change)) this.outbox.push(change);
    await this.sync();
  }

  /** Send what is waiting, or else ask for news. One runs at a time, so that changes arrive in their order. */
  sync(): Promise<void> {
    const run = (this.syncing ?? Promise.resolve()).then(async () => {
      try {
        await this.exchange();
        [this.failure, this.stale] = ['', false];
      } catch (failure) {
        const error = errorOf(failure);
        if (this.info && isTransient(error)) this.stale = true;
        else this.failure = error;
        if (error === 'unknown_sheet') this.close();
      }
      if (this.syncing === run) this.syncing = undefined;
    });
    return (this.syncing = run);
  }

  ask<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    const headers = { 'X-Yazboz-Key': this.kept.key ?? '' };
    return request(method, `/yazboz/${this.code}${path}`, body, { headers, signal: AbortSignal.timeout(TIMEOUT) });
  }

  close(): void {
    clearInterval(this.timer);
  }

  private draft(number: number, replaces: string | null, answers: Answers): Change {
    // `crypto.randomUUID` is withheld over plain HTTP.
    const ticket = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
    this.kept.drafts.push({ ticket, number, replaces, answers: { ...answers } });
    return this.kept.drafts.at(-1)!;
  }

  private async exchange(): Promise<void> {
    this.adopt(await this.ask('GET', this.info && !this.stale ? `?known=${this.info.version}` : ''));
    while (this.outbox.length && !this.outbox[0].refusal) await this.post(this.outbox[0]);
  }

  private async post(change: Change): Promise<void> {
    const { ticket, replaces, rubsOut, undoPairings } = change;
    const { deals, form } = this.info;
    // A deal that is being corrected moves up when one before it is rubbed out.
    const number = deals.findIndex((deal) => deal.ticket === replaces) + 1 || change.number;
    const answers = rubsOut ? null : trimmed(form, change.answers);
    try {
      this.adopt(
        await this.ask('POST', '/changes', { ticket, number, replaces, answers, undo_pairings: undoPairings }),
      );
      this.discard(change);
    } catch (failure) {
      // The change may even have been made.
      if (isTransient(errorOf(failure))) throw failure;
      change.refusal = errorOf(failure);
      this.adopt(await this.ask('GET', ''));
    }
  }

  private adopt(info: YazbozInfo | null): void {
    if (!info) return;
    noteRecent((this.info = info));
    for (const written of info.deals)
      if (this.outbox.some(({ ticket }) => ticket === written.ticket)) this.discard(written);
  }
}
