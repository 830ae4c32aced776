import { TABLES } from '../../games';
import type { Table, TableModule } from '../../kit/table';
import type { Decision, Replay, View } from '../../wire';
import { queryOf, request } from '../api';
import { withKept } from '../lean';
import { playersIn } from './movers';

export interface Perspective {
  deal: number;
  seat: number;
  hands: boolean;
}

/** A finished match on the real table. Nothing can be played at it. */
export class ReplayTable implements Table {
  replay = $state.raw<Replay>()!;
  game = $state.raw<TableModule>()!;
  choice = $state.raw<Perspective>({ deal: 1, seat: 0, hands: true });
  position = $state(0);
  settled = $state(true);
  /** The one that the viewer had in this match, or else the first. */
  ownSeat = 0;
  private stepped = $state(false);
  private loads = 0;

  readonly id = '';
  readonly legal = [];
  readonly pending = [];
  readonly staging = null;
  readonly helped = false;
  readonly frame = $derived(this.replay.frames[this.position]);
  readonly view = $derived(this.frame.view as unknown as View);
  readonly previous = $derived(this.stepped ? (this.replay.frames[this.position - 1].view as unknown as View) : null);
  readonly seat = $derived(this.choice.seat);
  readonly sheet = $derived(this.frame.sheet);
  readonly players = $derived(playersIn(this.replay.table, this.replay.frames, this.position));
  /** The number of the move that ends this frame. */
  readonly nextNumber = $derived(this.replay.frames[this.position + 1]?.number ?? this.frame.number);
  /** The reviewed decision that is about to be made, when it is seen from its own seat. */
  readonly decision = $derived.by(() =>
    this.reviewed().find(
      ({ number, seat }) => seat === this.seat && this.frame.number < number && number <= this.nextNumber,
    ),
  );
  readonly advice = $derived(this.settled ? (this.decision?.usta ?? []) : []);

  constructor(
    private code: string,
    private match: string,
    private reviewed: () => Decision[],
  ) {}

  /** Go to the frame in which a decision was made. */
  async goTo({ deal, seat, number }: Decision): Promise<void> {
    if (deal === this.choice.deal && seat === this.seat) this.jumpBefore(number);
    else await this.load({ deal, seat }, number);
  }

  /** It stops before the move with this number: by default the present one, or the first of another deal. */
  async load(
    change: Partial<Perspective> = {},
    number = change.deal || !this.replay ? 0 : this.frame.number + 1,
  ): Promise<void> {
    const [choice, load] = [{ ...this.choice, ...change }, ++this.loads];
    const asked = { match: this.match, ...choice, seat: this.replay ? choice.seat : 'own' };
    const replay = await request<Replay>('GET', `/tables/${this.code}/replay?${queryOf(asked)}`);
    this.game = await TABLES[replay.frames[0].view.game as string]();
    if (load !== this.loads) return;
    if (!this.replay) this.ownSeat = replay.seat;
    replay.frames.forEach((frame, at) => (frame.view = withKept(frame.view, frame.kept, replay.frames[at - 1]?.view)));
    [this.replay, this.choice] = [replay, { ...choice, seat: replay.seat }];
    this.jumpBefore(number);
  }

  /** From a deal's first frame, to the last of the deal before. */
  async back(): Promise<void> {
    if (this.position) this.jump(this.position - 1);
    else await this.load({ deal: this.choice.deal - 1 }, Infinity);
  }

  private jumpBefore(number: number): void {
    this.jump(
      Math.max(
        0,
        this.replay.frames.findLastIndex((frame) => frame.number < number),
      ),
    );
  }

  jump(position: number): void {
    [this.position, this.stepped, this.settled] = [position, false, true];
  }

  /** A frame that has a beat, such as a full trick, takes two steps. False at the end of the deal. */
  step(): boolean {
    if (!this.settled) return (this.settled = true);
    if (this.position === this.replay.frames.length - 1) return false;
    [this.position, this.stepped] = [this.position + 1, true];
    this.settled = !this.game.beat(this.previous!, this.view).hold;
    return true;
  }

  paced = (milliseconds: number) => milliseconds;
  send(): void {}
  draft(): void {}
  explain(): void {}
  async help(): Promise<undefined> {}
}
