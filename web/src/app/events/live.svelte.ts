/** An event as its page knows it, asked for again every two seconds while the page is in sight. */
import type { EntryInfo, EventInfo, PairingInfo } from '../../wire';
import { errorOf, request } from '../api';
import { offerOf } from '../salon.svelte';
import { t as app } from '../texts';
import './texts';

const POLL = 2000;
const TIMEOUT = 10_000;

export class LiveEvent {
  info = $state.raw(undefined as unknown as EventInfo);
  /** Why there is nothing to show. */
  failure = $state('');
  /** What is shown may be out of date, since the salon does not answer. */
  stale = $state(false);
  readonly offer = $derived(offerOf(this.info.rules));
  readonly name = $derived(this.info.organiser === null ? app.daily() : this.info.name);
  readonly duplicate = $derived(this.info.rules.format === 'duplicate');
  /** Whether each entrant plays a duplicate's deals against bots, at a time of their own. */
  readonly alone = $derived(this.duplicate && !this.info.rules.teams);
  readonly entries = $derived(new Map(this.info.entries.map((entry) => [entry.id, entry])));
  readonly own: EntryInfo | undefined = $derived(this.entries.get(this.info.entry ?? 0));
  /** By pairing, from 1 in each round. A bye needs no table, and a latecomer's is the last. */
  readonly tableNumbers = $derived(
    new Map(
      this.info.rounds.flatMap((pairings) => {
        const ids = pairings.flatMap(({ id, decision }) => (decision === 'bye' ? [] : [id]));
        return ids.sort((one, other) => one - other).map((id, at) => [id, at + 1] as const);
      }),
    ),
  );
  private readonly timer = setInterval(() => document.hidden || this.asking || void this.refresh(), POLL);
  private asking = 0;

  /** A television or a printout asks as `nobody`. */
  constructor(
    private readonly code: string,
    private readonly nobody: boolean,
  ) {
    void this.refresh();
  }

  nameOf(entry: number): string {
    return this.entries.get(entry)?.names.join(' & ') ?? '';
  }

  pairing(id: number | undefined): PairingInfo | undefined {
    return this.info.rounds.flat().find((each) => each.id === id);
  }

  /** A call that changes the event, which is then shown as it has become. */
  async ask<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    try {
      return await request<Answer>(method, `/events/${this.code}${path}`, body);
    } finally {
      await this.refresh(true);
    }
  }

  async refresh(whole = false): Promise<void> {
    const known = this.info && !whole ? `&known=${this.info.step}` : '';
    this.asking++;
    try {
      const credentials = this.nobody ? 'omit' : 'same-origin';
      // A player comes on the table's own page, once it has added their fair-dealing value.
      const path = `/events/${this.code}?come=false${known}`;
      const answer = await request<EventInfo | null>('GET', path, undefined, {
        credentials,
        signal: AbortSignal.timeout(TIMEOUT),
      });
      if (answer && answer.step >= (this.info?.step ?? 0)) this.info = answer;
      [this.failure, this.stale] = ['', false];
    } catch (failure) {
      this.fail(errorOf(failure));
    } finally {
      this.asking--;
    }
  }

  close(): void {
    clearInterval(this.timer);
  }

  private fail(error: string): void {
    if (this.info) this.stale = true;
    else this.failure = error;
    if (error === 'unknown_event') this.close();
  }
}
