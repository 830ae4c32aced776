import { TABLES } from '../../games';
import { play } from '../../kit/sound';
import type { Player, Table, TableModule } from '../../kit/table';
import type { Snapshot, TableInfo, View } from '../../wire';
import { inWords, request } from '../api';
import { Advice } from '../coach/advice.svelte';
import { buzz } from '../device.svelte';
import { pledge } from '../fairness/pledge';
import { introduce, localTime, refreshVisit, salon } from '../salon.svelte';
import { TableSocket, type Trouble } from '../socket';
import { Talk } from '../talk/talk.svelte';
import { attempt, showToast } from '../toast.svelte';
import { playersAt } from './players';
import { noteRead, resultsRead, unreadEnd } from './results';
import { t } from './texts';

/** Long enough for a piece to travel. */
const BETWEEN_FRAMES = 280;
const QUICK = 0.35;
/** Further behind than this, the table hurries; and further than `LOST`, it skips to the present. */
const BEHIND = 8;
const LOST = 60;
/** At a clocked table the end of a deal is shown only as long as the server waits before it starts a clock. */
const READING = 8000;
/** At a quick table it does not wait, so the result may take only this much of the first turn. */
const READING_SHARE = 0.1;

const sleep = (milliseconds: number) => new Promise((wake) => setTimeout(wake, milliseconds));
const viewOf = (snapshot: Snapshot) => snapshot.view as unknown as View;

/** A table as the player is shown it. Snapshots arrive at the server's speed, and are shown at the eye's. */
export class LiveTable implements Table {
  shown = $state.raw<Snapshot>()!;
  /** The table as the server last told of it, which may be ahead of what is shown: clocks do not wait for the eye. */
  latest = $state.raw<TableInfo>()!;
  /** Settles once this player's own random value has been offered to the next match. */
  pledged: Promise<void> = Promise.resolve();
  readonly talk: Talk;
  readonly usta: Advice;
  game = $state.raw<TableModule>()!;
  previous = $state.raw<View | null>(null);
  settled = $state(true);
  trouble = $state<Trouble | null>(null);
  /** The code of why the table cannot be shown. */
  failure = $state<string | null>(null);
  /** Set while the end of a deal, or of the match, is holding back what came after; calling it goes on. */
  goOn = $state.raw<(() => void) | null>(null);

  private sent = $state.raw<{ ticket: string; moves: string[] } | null>(null);
  private backlog: Snapshot[] = [];
  private showing = false;
  /** The latest draft, and when it will have arrived: each waits for the one before, so that the last stands. */
  private drafted = '';
  private drafting: Promise<unknown> = Promise.resolve();
  private wantsNextMatch = false;
  /** Whether the player's clock is running, in which case no result may hold the table back. */
  private pressed = false;
  private pressing?: ReturnType<typeof setTimeout>;
  private socket: TableSocket;

  readonly view = $derived(viewOf(this.shown));
  readonly id = $derived(`${this.shown.table.code} ${this.shown.table.match}`);
  readonly helped = $derived(this.shown.table.help);
  readonly seat = $derived(this.shown.seat);
  readonly owned = $derived(this.seat !== null && this.seat === this.shown.table.owner);
  /** Why the viewer no longer has a chair here, if they had one. */
  readonly ownDeparture = $derived(this.latest.departures.findLast(({ person }) => person === salon.visit.me?.id));
  readonly sheet = $derived(this.shown.sheet);
  readonly staging = $derived(this.shown.staging);
  readonly pending = $derived(this.sent && this.sent.ticket === this.ticketFor(this.sent.moves) ? this.sent.moves : []);
  readonly legal = $derived(this.settled && !this.goOn && !this.pending.length ? this.view.legal : []);
  readonly players: Player[] = $derived(
    playersAt(this.shown.table).map((player) => {
      const clock = this.latest.clocks[player.seat];
      const running = clock ? { ends: localTime(clock.deadline), length: clock.seconds * 1000 } : undefined;
      return { ...player, clock: running, says: this.talk.bubbles[player.seat] };
    }),
  );

  constructor(readonly code: string) {
    this.talk = new Talk(code);
    this.usta = new Advice(code);
    this.socket = new TableSocket(code, {
      snapshot: (snapshot) => {
        // A salon that has restarted may keep another time.
        if (this.trouble === 'lost') refreshVisit().catch(() => {});
        this.trouble = null;
        const unread = this.latest ? undefined : unreadEnd(snapshot);
        if (unread) this.backlog.push({ ...unread, table: snapshot.table });
        this.noteTimeouts(snapshot);
        this.watchClock(snapshot);
        this.latest = snapshot.table;
        this.pledged = Promise.all([this.pledged, pledge(snapshot)]).then();
        this.backlog.push(snapshot);
        void this.showBacklog();
      },
      refused: (error) => {
        [this.sent, this.trouble] = [null, null];
        showToast((this.game as TableModule | undefined)?.refusals?.[error]?.() ?? inWords(error));
      },
      failed: (error) => {
        this.failure = error;
        this.talk.close();
      },
      troubled: (trouble) => (this.trouble ??= trouble),
    });
  }

  get advice(): string[] {
    return this.pending.length ? [] : this.usta.moves;
  }

  paced(milliseconds: number): number {
    const quick = this.shown.table.pace === 'instant' ? QUICK : 1;
    return milliseconds * (this.backlog.length > BEHIND ? quick * QUICK : quick);
  }

  send(...moves: string[]): void {
    const ticket = this.ticketFor(moves);
    if (!ticket || this.pending.length) return;
    this.sent = { ticket, moves };
    this.socket.send(this.sent);
    this.usta.noteSent(moves);
  }

  draft(moves: string[]): void {
    const { ticket, table } = this.shown;
    const body = { ticket, moves: table.clock ? moves : [] };
    if (!ticket || this.drafted === JSON.stringify(body)) return;
    this.drafted = JSON.stringify(body);
    const send = () => request('PUT', `/tables/${this.code}/draft`, body);
    // One that is lost goes again with the next snapshot, and one that is too late needs no word.
    this.drafting = this.drafting.then(send).catch(() => (this.drafted = ''));
  }

  explain(...moves: string[]): void {
    if (this.legal.length) this.socket.send({ ticket: this.shown.ticket, moves });
  }

  help(name: string): Promise<unknown> {
    return attempt(() => request('GET', `/tables/${this.code}/help/${name}`));
  }

  /** One of the table's HTTP calls. What it changes comes back over the socket. */
  async ask(method: string, path: string, body?: object): Promise<void> {
    this.wantsNextMatch = this.shown.over;
    await request(method, `/tables/${this.code}${path}`, body);
  }

  /** With no seat, in the first that is free. */
  async sit(nickname: string, seat: number | null): Promise<void> {
    const { terms } = this.shown.table;
    await this.introduce(nickname);
    await this.ask('POST', '/seats', { seat, terms });
  }

  /** A socket knows its viewer from the handshake, so a new guest needs new ones. */
  async introduce(nickname: string): Promise<void> {
    const stranger = !salon.visit.me;
    await introduce(nickname);
    if (!stranger) return;
    this.socket.reconnect();
    this.talk.reconnect();
  }

  close(): void {
    this.backlog = [];
    clearTimeout(this.pressing);
    this.usta.dismiss();
    this.socket.close();
    this.talk.close();
  }

  private ticketFor([first]: string[]): string | null | undefined {
    return this.view.concessions.includes(first) ? this.shown.concession_ticket : this.shown.ticket;
  }

  private noteTimeouts({ table }: Snapshot): void {
    const before = this.latest as TableInfo | undefined;
    const seat = before?.chairs.findIndex((chair) => chair?.person === salon.visit.me?.id) ?? -1;
    const [was, is] = [before?.chairs[seat], table.chairs[seat]];
    if (!was || !is || before?.match !== table.match) return;
    if (is.timeouts > was.timeouts) showToast(t.timedOut({ count: is.timeouts }));
  }

  private watchClock({ seat, table }: Snapshot): void {
    const clock = seat === null ? null : table.clocks[seat];
    clearTimeout(this.pressing);
    this.pressed = false;
    if (!clock) return;
    const begins = localTime(clock.deadline - clock.seconds);
    const grace = table.pace === 'instant' ? Math.min(QUICK * READING, 1000 * clock.seconds * READING_SHARE) : 0;
    const press = () => {
      this.pressed = true;
      this.goOn?.();
    };
    this.pressing = setTimeout(press, begins + grace - Date.now());
  }

  private async showBacklog(): Promise<void> {
    if (this.showing) return;
    this.showing = true;
    while (this.backlog.length) {
      if (this.backlog.length > LOST) this.backlog = this.backlog.slice(-1);
      await this.show(this.backlog.shift()!);
    }
    this.showing = false;
  }

  private async show(next: Snapshot): Promise<void> {
    const last = this.shown as Snapshot | undefined;
    const view = viewOf(next);
    const sameMatch = last?.table.match === next.table.match && viewOf(last).game === view.game;
    const asked = this.wantsNextMatch || last?.table.chairs[last.seat ?? -1]?.wants_rematch;
    if (last?.over && !sameMatch && !asked) await this.waitForPlayer(null);
    if (!sameMatch) {
      try {
        this.game = await TABLES[view.game]();
      } catch {
        this.failure = 'offline';
        return this.close();
      }
      this.wantsNextMatch = false;
    }
    this.shown = next;
    this.usta.noteTicket(next.ticket);
    if (sameMatch && last.version === next.version) return;

    const read = sameMatch ? viewOf(last).deals : resultsRead(next);
    if (!sameMatch || view.deals > read) noteRead(next, read);
    this.previous =
      sameMatch && last.version + 1 === next.version && (next.table.ending ?? 'played') === 'played'
        ? viewOf(last)
        : null;
    const { sound, hold } = this.previous ? this.game.beat(this.previous, view) : {};
    if (sound) play(sound);
    if (hold) {
      this.settled = false;
      await sleep(this.paced(hold));
      this.settled = true;
    }
    if (next.ticket && !(sameMatch && last.ticket)) {
      play('turn');
      buzz();
    }
    if (!next.ticket) await sleep(this.paced(BETWEEN_FRAMES));
    if (view.deals > read && !next.over) {
      await this.waitForPlayer(next.seat !== null && next.table.clock ? this.paced(READING) : null);
      noteRead(next, view.deals);
    }
  }

  private async waitForPlayer(atMost: number | null): Promise<void> {
    if (this.pressed) return;
    await new Promise<void>((goOn) => {
      this.goOn = goOn;
      if (atMost) setTimeout(goOn, atMost);
    });
    this.goOn = null;
  }
}
