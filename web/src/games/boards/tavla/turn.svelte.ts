import { untrack } from 'svelte';
import { play } from '../../../kit/sound';
import type { Table } from '../../../kit/table';
import type { Branch, Roll, TavlaView } from '../../../wire';
import { BAR } from './geometry';
import { racingPlay, routes, stepped, type Tree } from './staging';

const GELE_PAUSE = 1600;
const AUTO_PAUSE = 650;
/** Before a race that plays itself holds, which leaves time to reach for the cube. */
const CUBE_PAUSE = 1800;

/** The viewer's turn, from the throw to the confirmation. Until then it is only a draft. */
export class Turn {
  /** Whether a race is to play itself. */
  auto: boolean;
  /** Whether the present roll has left its player's hand, whoever that is. */
  private thrown: boolean;
  private swapped: boolean;
  /** The steps tried so far. */
  path: Branch[];

  constructor(private table: () => Table<TavlaView>) {
    const game = $derived(this.view.deals);
    const roll = $derived(`${game} ${this.view.rolls}`);
    const position = $derived(`${roll} ${this.view.roll?.steps.length}`);
    // Each of these may be set, and is forgotten when what it belongs to has passed.
    this.auto = $derived((void game, false));
    this.swapped = $derived((void roll, false));
    this.path = $derived((void position, []));

    // Holding the cube is the throw of the roll that follows, and an opening that is played has had its throw.
    let heldFor = '';
    this.thrown = $derived(roll === heldFor || untrack(() => this.isOpening));
    $effect.pre(() => {
      const { view, players } = table();
      if (view.phase === 'cube') heldFor = `${game} ${view.rolls + 1}`;
      if (view.phase === 'doubled') heldFor = '';
      if (view.roll && players[view.roll.seat].drafting) this.thrown = true;
    });
    $effect(() => {
      if (this.mine && !this.inHand) table().draft(this.complete && !this.auto ? this.moves : []);
    });
    const landed = $derived(!this.unthrown && this.view.roll && this.view.rolls);
    $effect(() => {
      if (landed) untrack(() => table().id && play('dice'));
    });
    $effect(() => {
      if (table().advice.length && this.inHand) this.throwDice();
    });
    $effect(() => {
      const step = this.automatic();
      if (!step) return;
      const timer = setTimeout(step, table().paced(this.mayDouble ? CUBE_PAUSE : this.stuck ? GELE_PAUSE : AUTO_PAUSE));
      return () => clearTimeout(timer);
    });
  }

  private get view(): TavlaView {
    return this.table().view;
  }

  private get tree(): Tree {
    return (this.table().staging as Tree | null) ?? [[]];
  }

  private get node(): number {
    return this.path.at(-1)?.node ?? 0;
  }

  private get moves(): string[] {
    return this.path.map(({ move }) => move);
  }

  get mine(): boolean {
    return this.view.phase === 'move' && this.table().legal.length > 0;
  }

  /** Whether the viewer is to double, or else to hold by throwing. */
  get mayDouble(): boolean {
    return this.table().legal.includes('cube hold');
  }

  /** Whether the roll is the opening throw itself. */
  get isOpening(): boolean {
    return this.view.rolls === 1 && this.view.options.opening_played === true;
  }

  /** The server has rolled, but nobody sees the dice until their player throws. A bot does at once, as all do in a replay. */
  get unthrown(): boolean {
    const { phase, resumes, roll } = this.view;
    const { id, players } = this.table();
    if (!id || !roll || roll.steps.length || !['move', 'scored'].includes(resumes ?? phase)) return false;
    return !this.thrown && !players[roll.seat].bot;
  }

  get inHand(): boolean {
    return this.unthrown && this.view.phase === 'move' && this.view.roll?.seat === this.table().seat;
  }

  /** The roll that lies on the board. The last one stays until the next is thrown. */
  get roll(): Roll | null {
    return this.unthrown ? this.view.previous : this.view.roll;
  }

  get branches(): Branch[] {
    return this.mine && !this.inHand ? this.tree[this.node] : [];
  }

  get complete(): boolean {
    return this.mine && this.path.length > 0 && !this.branches.length;
  }

  /** The roll on show cannot be played at all. */
  get stuck(): boolean {
    const { phase, roll, due } = this.view;
    return (phase === 'move' || phase === 'roll') && !this.unthrown && !due && roll?.steps.length === 0;
  }

  get board(): number[][] {
    return stepped(this.view.board, this.table().seat ?? 0, this.path);
  }

  /** The dice on show, from the left; a double is four. */
  get dice(): { face: number; used: boolean }[] {
    const { roll } = this;
    if (!roll) return [];
    const [high, low] = roll.dice;
    const used = [...roll.steps, ...this.path].map(({ die }) => die);
    if (high === low) return [0, 1, 2, 3].map((index) => ({ face: high, used: index < used.length }));
    return (this.swapped ? [low, high] : [high, low]).map((face) => ({ face, used: used.includes(face) }));
  }

  private get unused(): number[] {
    return this.dice.filter(({ used }) => !used).map(({ face }) => face);
  }

  /** The steps that can be taken, those of the left die first. */
  private get leftmost(): Branch[] {
    return this.unused.flatMap((die) => this.branches.filter((each) => each.die === die));
  }

  throwDice(): void {
    if (this.mayDouble) this.table().send('cube hold');
    else this.thrown = true;
  }

  swap(): void {
    this.swapped = !this.swapped;
  }

  routesFrom(start: number): Branch[][] {
    return this.branches.length ? routes(this.tree, this.node, start) : [];
  }

  /** Play the left die from this point, or if that cannot be played there, the other. */
  playFrom(start: number): void {
    const branch = this.leftmost.find((each) => each.start === start);
    if (branch) this.take([branch]);
    else this.explain(start, this.unused[0]);
  }

  /** Bring a checker here with one die, the left if both would. */
  playTo(end: number): void {
    const branch = this.leftmost.find((each) => each.end === end);
    if (branch) this.take([branch]);
  }

  /** Ask why a step is not in the tree. */
  explain(start: number, die: number): void {
    if (!this.branches.length || !this.unused.includes(die)) return;
    this.table().explain(...this.moves, `move ${start === BAR ? 'bar' : start} ${die}`);
  }

  take(route: Branch[]): void {
    this.path = [...this.path, ...route];
    play(route.some(({ hit }) => hit) ? 'slap' : 'clack');
  }

  undo(): void {
    this.auto = false;
    this.path = this.path.slice(0, -1);
    play('clack');
  }

  confirm(): void {
    this.table().send(...this.moves);
  }

  private automatic(): (() => void) | null {
    if (this.mayDouble && this.auto) return () => this.throwDice();
    if (!this.mine) return null;
    if (this.stuck) return () => this.table().send('pass');
    if (!this.auto) return null;
    if (this.inHand) return () => this.throwDice();
    if (this.complete) return () => this.confirm();
    return () => this.take(racingPlay(this.tree, this.node));
  }
}
