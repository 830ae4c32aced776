import { TABLES } from '../../games';
import type { Table, TableModule } from '../../kit/table';
import type { PosedPuzzle, PuzzleVerdict, View } from '../../wire';
import { errorOf, fetchPart, inWords, request } from '../api';
import { askUntilReady } from '../coach/untilReady';
import { beKnown } from '../setup/opening';
import { BOT_NAMES } from '../table/players';
import { attempt, showToast } from '../toast.svelte';
import { t } from './texts';

/** A puzzle on the real table. The first play that the rules allow is its answer, and the position never moves on. */
export class PuzzleTable implements Table {
  verdict = $state.raw<PuzzleVerdict>();
  pending = $state.raw<string[]>([]);
  /** The views that led here, once they have been asked for, and how many steps back the solver is looking. */
  earlier = $state.raw<View[]>();
  back = $state(0);

  readonly previous = null;
  readonly settled = true;
  readonly helped = true;

  constructor(
    private path: string,
    readonly puzzle: PosedPuzzle,
    readonly game: TableModule,
  ) {}

  /** `kind` is a game's id, or `own`. */
  static async next(kind: string): Promise<PuzzleTable> {
    await beKnown();
    const puzzle = await request<PosedPuzzle>('GET', `/puzzles/${kind}`);
    const game = await fetchPart(TABLES[puzzle.view.game as string]());
    return new PuzzleTable(`/puzzles/${kind}/${puzzle.id}`, puzzle, game);
  }

  /** Looking back is a replay, which has none. */
  get id() {
    return this.back ? '' : `puzzle ${this.puzzle.id}`;
  }
  get view() {
    return this.back ? this.earlier!.at(-this.back)! : (this.puzzle.view as unknown as View);
  }
  get seat() {
    return this.puzzle.seat;
  }
  get sheet() {
    return this.puzzle.sheet;
  }
  get staging() {
    return this.verdict || this.back ? null : this.puzzle.staging;
  }
  get legal() {
    return this.verdict || this.pending.length ? [] : this.view.legal;
  }
  get advice() {
    return this.back ? [] : (this.verdict?.answer ?? []);
  }
  get players() {
    return BOT_NAMES.slice(0, this.view.seats).map((name, seat) => {
      // A turn that is begun has its dice thrown.
      return seat === this.seat ? { seat, name: t.me(), bot: null, drafting: true } : { seat, name, bot: null };
    });
  }

  async lookBack(): Promise<void> {
    this.earlier ??= await attempt(() => request<View[]>('GET', `${this.path}/earlier`));
    this.back = Math.min(this.back + 1, this.earlier?.length ?? 0);
  }

  async send(...moves: string[]): Promise<void> {
    if (!this.legal.length) return;
    this.pending = moves;
    try {
      this.verdict = await askUntilReady<PuzzleVerdict>(this.path, () => true, { moves });
    } catch (failure) {
      const error = errorOf(failure);
      showToast(this.game.refusals?.[error]?.() ?? inWords(error));
    }
    this.pending = [];
  }

  explain(...moves: string[]): void {
    void this.send(...moves);
  }
  help(name: string): Promise<unknown> {
    return attempt(() => request('GET', `${this.path}/help/${name}`));
  }
  paced = (milliseconds: number) => milliseconds;
  draft(): void {}
}
