<script lang="ts">
  import type { Snippet } from 'svelte';
  import Avatar from '../../kit/Avatar.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import { places } from '../../kit/layout';
  import type { Piece } from '../../kit/pieces';
  import { boxStyle, type Box, type Point, type Table } from '../../kit/table';
  import type { LayingView } from '../../wire';
  import { leavingBy } from './advice';
  import FaceRow from './FaceRow.svelte';
  import { inRow, layOffs, nearest } from './laid';
  import LayingButtons from './LayingButtons.svelte';
  import { flow, within, type RackLayout } from './layout';
  import { nameOf } from './names';
  import { cornerPieces } from './piles';
  import { RackPlay } from './play.svelte';
  import type { Held } from './rack';
  import RackTable from './RackTable.svelte';
  import type { Pieces } from './reading';
  import { Staging } from './staging.svelte';
  import { t } from './words';

  /** The table of 101, 51 and Anastra. */
  interface Props {
    table: Table<LayingView>;
    layout: RackLayout;
    pieces: Pieces;
    fined?: boolean;
    /** For discards that do not lie in the corners: where they do, where the next goes, and any button that takes them. */
    pile?: { box: Box; next: Point; pieces: Piece[]; buttons?: Snippet };
    /** What an opened seat's plate says, if not how it opened; and more for the plate. */
    standing?: (seat: number) => string;
    badge?: Snippet<[seat: number]>;
  }
  const { table, layout, pieces, fined, pile, standing, badge }: Props = $props();
  const { view } = $derived(table);
  const where = $derived(places(view.seats, table.seat));
  const playable = $derived(table.helped ? view.playable : []);
  const takenFrom = $derived(pile?.next ?? layout.corners[where.at((table.seat ?? 0) - 1)!]);
  const staging = new Staging(() => table);
  let choices = $state.raw<{ held: Held; moves: string[] } | null>(null);
  let enlarged = $state(false);

  const play = new RackPlay(() => ({
    table,
    pieces,
    layout,
    playable,
    drop,
    aside: staging.keys,
    pile: pile?.next ?? layout.corners.bottom,
  }));

  const cloth = $derived.by(() => {
    const taken = pile ? pile.box.height + 6 : 0;
    return { ...layout.cloth, y: layout.cloth.y + taken, height: layout.cloth.height - taken };
  });
  const rows = $derived([...view.melds.map(({ words }) => words), ...staging.melds.map(({ readings }) => readings[0])]);
  const { boxes, spare } = $derived(
    flow(
      rows.map(({ length }) => length),
      cloth,
      layout.piece - 3,
    ),
  );

  const laid = $derived.by(() => {
    const from = table.previous ? layout.seats[where[view.turn[0] ?? table.previous.turn[0] ?? 0]] : undefined;
    const key = (number: number) => (word: string, index: number) =>
      `meld ${view.dealt} ${number} ${word} ${word === view.melds[number].words[index - 1]}`;
    return view.melds.flatMap(({ words }, number) =>
      inRow(words, boxes[number], key(number)).map((piece) => ({ ...piece, from })),
    );
  });

  const staged = $derived(
    staging.melds.flatMap((meld, order) => {
      const unplaced = [...meld.held];
      const keyOf = (word: string) =>
        unplaced.splice(
          unplaced.findIndex(({ piece }) => piece === (word.startsWith('*') ? pieces.wild : word)),
          1,
        )[0].key;
      return inRow(meld.readings[0], boxes[view.melds.length + order], keyOf).map((piece): Piece => {
        const rereads = piece.face!.startsWith('*') && meld.readings.length > 1;
        return {
          ...piece,
          look: 'marked',
          z: 30,
          tap: () => (rereads ? staging.reread(meld) : staging.takeBack(meld)),
        };
      });
    }),
  );

  const discards = $derived.by(() => {
    const latest = view.discards.at(-1);
    const taking = latest ? play.fetching('take', t.take({ face: nameOf(pieces, latest.piece) })) : {};
    return pile?.pieces ?? cornerPieces(table, layout, where, taking);
  });

  const prompt = $derived.by(() => {
    if (!staging.melds.length) return view.debt ? t.debtPrompt() : undefined;
    return staging.melds.some(({ readings }) => readings.length > 1) ? t.wildHint() : t.stagedHint();
  });

  const advisedPiece = $derived(leavingBy(table.advice[0] ?? '', pieces)[0]);

  function layOff(held: Held, number: number, at?: Point) {
    const moves = layOffs(table.legal, pieces, held.piece, number);
    if (moves.length > 1 && !at) choices = { held, moves };
    else if (moves.length > 1) play.send(nearest(moves, pieces, view.melds[number], boxes[number], at!), held);
    else play.send(moves[0] ?? `add ${held.piece} to ${number}`, held);
  }

  function drop(held: Held, at: Point): boolean {
    const under = (margin: number) =>
      view.melds.map((_, number) => number).filter((number) => within(boxes[number], at, margin));
    const number =
      [...under(0), ...under(16)].find((each) => layOffs(table.legal, pieces, held.piece, each).length) ?? under(0)[0];
    const onPile = pile ? within(pile.box, at, 6) : within({ ...takenFrom, width: 0, height: 0 }, at, 44);
    if (number !== undefined) layOff(held, number, at);
    else if (onPile && table.legal.includes('undo')) table.send('undo');
    else if (onPile && pile) play.throw(held);
    else return false;
    return true;
  }

  function choose(move: string) {
    play.send(move, choices!.held);
    choices = null;
  }
</script>

<RackTable
  {table}
  {layout}
  {where}
  {pieces}
  {play}
  {playable}
  {fined}
  {takenFrom}
  {prompt}
  lying={[...discards, ...laid, ...staged]}
  promptAt={spare > 30 ? { x: cloth.x + cloth.width / 2, y: cloth.y + cloth.height - 15 } : null}
>
  {#snippet state(seat)}
    {const opening = $derived(view.opened[seat])}
    {#if opening}
      <span class="opened">{standing?.(seat) ?? t.opened({ ...opening })}</span>
      <span class="left" role="img" aria-label={t.left({ count: view.hand_sizes[seat] })}>{view.hand_sizes[seat]}</span>
    {:else}
      {t.notOpened()}
    {/if}
    {@render badge?.(seat)}
  {/snippet}
  {#snippet buttons()}
    {#if pile?.buttons}{@render pile.buttons()}{:else}<LayingButtons {table} {pieces} {play} {staging} />{/if}
  {/snippet}
</RackTable>

{#each view.melds as { owner, words }, number (number)}
  {const fits = $derived(play.inHand && layOffs(table.legal, pieces, play.inHand.piece, number).length > 0)}
  <button
    class={[
      'meld',
      { fits: fits && table.helped, advised: layOffs(table.advice.slice(0, 1), pieces, advisedPiece, number).length },
    ]}
    data-meld={number}
    style={boxStyle(boxes[number])}
    aria-label={t.meld({
      name: table.players[owner].name,
      faces: words.map((word) => nameOf(pieces, word)).join(', '),
    })}
    onclick={() => (play.selected ? layOff(play.selected, number) : (enlarged = true))}
  >
    <span><Avatar player={table.players[owner]} /></span>
  </button>
{/each}

{#if enlarged}
  <Dialog title={t.onTable()} onclose={() => (enlarged = false)}>
    {#each table.players as { seat, name } (seat)}
      {const own = $derived(view.melds.filter(({ owner }) => owner === seat).map(({ words }) => words.join(' ')))}
      {#if own.length}
        <h3><bdi>{name}</bdi></h3>
        <FaceRow melds={own.join(' | ')} {pieces} width="32px" />
      {/if}
    {/each}
  </Dialog>
{/if}

{#if choices}
  <Dialog title={t.whichEnd()} onclose={() => (choices = null)}>
    {#each choices.moves as move (move)}
      <button class="button" onclick={() => choose(move)}>{nameOf(pieces, move.split(' ')[1])}</button>
    {/each}
  </Dialog>
{/if}

<style>
  .meld {
    position: absolute;
    z-index: 25;
    border-radius: 4px;
  }
  .fits {
    box-shadow:
      0 0 0 2.5px #6bf0ac,
      0 0 10px 3px #6bf0ac88;
  }
  .meld span {
    position: absolute;
    bottom: -4px;
    left: -5px;
    width: 11px;
  }
  .opened {
    color: var(--ivory);
    font-size: 12px;
    font-weight: 750;
  }
  .left {
    padding: 0 3px;
    border-radius: 3px;
    background: var(--cream);
    color: var(--ink);
    font-size: 12px;
    font-weight: 750;
  }
</style>
