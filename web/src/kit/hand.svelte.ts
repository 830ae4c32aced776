import { advising, namedBy } from './advice';
import { band } from './boxes';
import { afterDecision } from './decision.svelte';
import { fan, suitBreaks, type Layout } from './layout';
import { faceOf, keysOf, type Piece } from './pieces';
import type { Table } from './table';

/** Where a card counts as dragged out of the hand. */
export const outOfHand = ({ hand }: Layout) => band(0, hand.top - 10);

/** The cards fanned out in the viewer's hand, raised according to their `look`. */
function fanned(
  table: Table,
  cards: string[],
  layout: Layout,
  manner: (card: string, key: string) => Partial<Piece>,
): Piece[] {
  const keys = keysOf(cards);
  const pieces = fan(layout, cards.length, suitBreaks(cards)).map((spot, index) => {
    const own = manner(cards[index], keys[index]);
    return {
      ...spot,
      y: spot.y - (own.look === 'chosen' ? 20 : own.look === 'playable' ? 6 : 0),
      key: keys[index],
      face: cards[index],
      width: layout.hand.card,
      z: 100 + index,
      from: layout.pack ?? layout.middle,
      delay: index * 25,
      ...own,
    };
  });
  return advising(pieces, namedBy(table.advice));
}

/**
 * The viewer's hand in a game where a turn is one card. Make it while a component is being set up.
 *
 * A thumb raises a card with one tap and plays it with a second, unless the game is `quick`. A mouse or a key plays it
 * at once, and so does dragging it out of the hand. A game's `manner` may turn that move into another with the same card.
 */
export class Hand {
  /** The key of the raised card. It may be chosen before the turn comes, and is dropped if it is then not legal. */
  chosen = $state<string | null>(null);
  private quick: boolean;
  private verb: string;
  private manner: (move: string) => string;

  constructor(
    private table: () => Table,
    { quick = false, verb = 'play', manner = (move: string) => move } = {},
  ) {
    [this.quick, this.verb, this.manner] = [quick, verb, manner];
    afterDecision(table, () => (this.chosen = null));
    $effect(() => {
      if (table().legal.length && !(this.chosen && this.allows(faceOf(this.chosen)))) this.chosen = null;
    });
  }

  /** The card on its way to the server, which the table shows as played. */
  get sent(): string | undefined {
    const [verb, card] = this.table().pending[0]?.split(' ') ?? [];
    return verb === this.verb ? card : undefined;
  }

  pieces(cards: string[], layout: Layout): Piece[] {
    const inTurn = this.table().legal.some((move) => move.startsWith(`${this.verb} `));
    const sentAt = cards.lastIndexOf(this.sent ?? '');
    const held = cards.filter((_, index) => index !== sentAt);
    return fanned(this.table(), held, layout, (card, key) => {
      const [playable, chosen] = [this.allows(card), key === this.chosen];
      return {
        look: chosen ? 'chosen' : playable ? 'playable' : inTurn ? 'dimmed' : undefined,
        tap: (exact) => {
          if (inTurn && (exact || this.quick || !playable || chosen)) this.play(card);
          else this.chosen = chosen ? null : key;
        },
        aim: () => ({
          box: outOfHand(layout),
          move: playable ? this.manner(`${this.verb} ${card}`) : undefined,
          drop: () => (inTurn ? this.play(card) : (this.chosen = key)),
        }),
      };
    });
  }

  private allows(card: string): boolean {
    return this.table().legal.includes(`${this.verb} ${card}`);
  }

  private play(card: string): void {
    if (!this.allows(card)) return this.table().explain(`${this.verb} ${card}`);
    this.chosen = null;
    this.table().send(this.manner(`${this.verb} ${card}`));
  }
}

/**
 * The viewer's hand when several cards are gathered behind one button. Nothing is sent until the game sends `moves`.
 * Make it while a component is being set up.
 */
export class Picks {
  private keys = $state<string[]>([]);

  constructor(
    private table: () => Table,
    private verb: string,
    private most: () => number,
  ) {
    afterDecision(table, () => this.clear());
  }

  get cards(): string[] {
    return this.keys.map(faceOf);
  }

  get moves(): string[] {
    return this.cards.map((card) => `${this.verb} ${card}`);
  }

  clear(): void {
    this.keys = [];
  }

  pieces(cards: string[], layout: Layout): Piece[] {
    return fanned(this.table(), cards, layout, (card, key) => {
      const [allowed, picked] = [this.table().legal.includes(`${this.verb} ${card}`), this.keys.includes(key)];
      const toggle = () => {
        if (picked) this.keys = this.keys.filter((other) => other !== key);
        else if (allowed && this.most() === 1) this.keys = [key];
        else if (allowed && this.keys.length < this.most()) this.keys.push(key);
      };
      return {
        look: picked ? 'chosen' : allowed || !this.table().legal.length ? undefined : 'dimmed',
        tap: toggle,
        aim: () => ({ box: picked ? band(outOfHand(layout).height) : outOfHand(layout), drop: toggle }),
      };
    });
  }
}
