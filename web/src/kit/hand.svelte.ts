import { fan, type Layout } from './layout';
import type { Piece } from './pieces';
import type { Table } from './table';

/**
 * The viewer's hand in a game where a turn is one card. Make it while a component is being set up.
 *
 * A thumb raises a card with one tap and plays it with a second, unless the game is `quick`. A mouse or a key plays it
 * at once, and so does dragging it out of the hand.
 */
export class Hand {
  /** The raised card. It may be chosen before the turn comes, and is dropped if it is then not legal. */
  chosen = $state<string | null>(null);

  constructor(
    private table: () => Table,
    private quick = false,
  ) {
    $effect(() => {
      const { legal } = table();
      if (legal.length && !legal.includes(`play ${this.chosen}`)) this.chosen = null;
    });
  }

  /** The card on its way to the server, which the table shows as played. */
  get sent(): string | undefined {
    return this.table().pending[0]?.match(/^play (.+)/)?.[1];
  }

  pieces(cards: string[], layout: Layout): Piece[] {
    const { legal } = this.table();
    const inTurn = legal.some((move) => move.startsWith('play '));
    const held = cards.filter((card) => card !== this.sent);
    return fan(layout, held.length).map((spot, index) => {
      const card = held[index];
      const playable = legal.includes(`play ${card}`);
      const look = card === this.chosen ? 'chosen' : playable ? 'playable' : inTurn ? 'dimmed' : undefined;
      return {
        ...spot,
        y: spot.y - (look === 'chosen' ? 20 : playable ? 6 : 0),
        key: card,
        face: card,
        width: layout.hand.card,
        z: 100 + index,
        from: layout.middle,
        delay: index * 25,
        look,
        tap: (exact) => {
          if (inTurn && (exact || this.quick || !playable || card === this.chosen)) this.play(card);
          else this.chosen = card === this.chosen ? null : card;
        },
        drop: (at) => {
          if (at.y > layout.hand.top - 10) return;
          if (inTurn) this.play(card);
          else this.chosen = card;
        },
      };
    });
  }

  private play(card: string): void {
    const table = this.table();
    if (!table.legal.includes(`play ${card}`)) return table.explain(`play ${card}`);
    this.chosen = null;
    table.send(`play ${card}`);
  }
}
