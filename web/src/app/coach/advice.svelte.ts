import type { Hint, Why } from '../../wire';
import { attempt } from '../toast.svelte';
import { askUntilReady } from './untilReady';

/** What the usta has told this player about the decision on show. */
export class Advice {
  moves = $state.raw<string[]>([]);
  why = $state.raw<Why | null>(null);
  /** While the answer is awaited: `slow` once the server has said that it will be a while. */
  waiting = $state<'quick' | 'slow' | null>(null);
  private ticket: string | null = null;
  private following = false;

  constructor(private code: string) {}

  get shown(): boolean {
    return this.waiting !== null || this.moves.length > 0;
  }

  async ask(): Promise<void> {
    const { ticket } = this;
    this.waiting = 'quick';
    const [wanted, onslow] = [() => this.awaits(ticket), () => (this.waiting = 'slow')];
    const hint = await attempt(() => askUntilReady<Hint>(`/tables/${this.code}/hint`, wanted, { ticket }, onslow));
    if (this.awaits(ticket)) [this.moves, this.why, this.waiting] = [hint?.moves ?? [], hint?.why ?? null, null];
  }

  dismiss(): void {
    [this.moves, this.why, this.waiting, this.following] = [[], null, null, false];
  }

  /** A player who takes the first steps of a longer turn keeps the rest of it, but not the reason for the first. */
  noteSent(sent: string[]): void {
    const rest = sent.every((move, index) => move === this.moves[index]) ? this.moves.slice(sent.length) : [];
    [this.moves, this.why, this.waiting, this.following] = [rest, null, null, rest.length > 0];
  }

  noteTicket(ticket: string | null): void {
    if (ticket === this.ticket) return;
    if (!this.following || !ticket) this.dismiss();
    [this.ticket, this.following] = [ticket, false];
  }

  private awaits(ticket: string | null): boolean {
    return this.waiting !== null && ticket === this.ticket;
  }
}
