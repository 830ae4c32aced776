import { TABLES } from '../../games';
import type { Table, TableModule } from '../../kit/table';
import type { Replay, View } from '../../wire';
import { call } from '../api';
import { playersAt } from '../players';

export interface Choice {
  deal: number;
  seat: number;
  hands: boolean;
}

/** A finished match on the real table. Nothing can be played at it. */
export class ReplayTable implements Table {
  replay = $state.raw<Replay>()!;
  game = $state.raw<TableModule>()!;
  choice = $state.raw<Choice>({ deal: 1, seat: 0, hands: true });
  position = $state(0);
  settled = $state(true);
  private stepped = $state(false);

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
  readonly players = $derived(playersAt(this.replay.table));

  constructor(
    private code: string,
    private match: string,
  ) {}

  async load(change: Partial<Choice> = {}): Promise<void> {
    const choice = { ...this.choice, ...change };
    const query = new URLSearchParams(
      Object.entries({ match: this.match, ...choice }).map(([name, value]) => [name, `${value}`]),
    );
    const replay = await call<Replay>('GET', `/tables/${this.code}/replay?${query}`);
    this.game = await TABLES[replay.frames[0].view.game as string]();
    [this.replay, this.choice] = [replay, choice];
    this.jump(change.deal ? 0 : Math.min(this.position, replay.frames.length - 1));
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
  explain(): void {}
  async help(): Promise<undefined> {}
}
