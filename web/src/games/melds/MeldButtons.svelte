<script lang="ts">
  import Avatar from '../../kit/Avatar.svelte';
  import { boxStyle, type Box } from '../../kit/boxes';
  import { afterDecision } from '../../kit/decision.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import type { Table } from '../../kit/table';
  import type { LayingView } from '../../wire';
  import { leavingBy } from './advice';
  import FaceRow from './FaceRow.svelte';
  import { layOffs } from './laid';
  import { nameOf } from './names';
  import type { RackPlay } from './play.svelte';
  import type { Held } from './rack';
  import { placeOf } from './reading';
  import { piecesIn } from './view';
  import { t } from './words';

  /** A button over each meld on the cloth. It lays off the piece that is picked, or else shows all the melds large. */
  interface Props {
    table: Table<LayingView>;
    play: RackPlay;
    boxes: Box[];
    /** Whether each run bears its owner's avatar. */
    owned?: boolean;
  }
  const { table, play, boxes, owned }: Props = $props();
  const { melds } = $derived(table.view);
  const pieces = $derived(piecesIn(table.view));
  const advice = $derived(table.advice.slice(0, 1));
  const [advisedPiece] = $derived(leavingBy(advice[0] ?? '', pieces));
  let choices = $state.raw<{ held: Held; moves: string[] } | null>(null);
  afterDecision(
    () => table,
    () => (choices = null),
  );
  let enlarged = $state(false);

  const isRun = ([first, second]: string[]) => placeOf(pieces, first).suit === placeOf(pieces, second).suit;

  /** A wild that another seat has added is said to be theirs. */
  function spoken(word: string, layer: number, owner: number): string {
    return nameOf(pieces, word) + (layer === owner ? '' : ` (${table.players[layer].name})`);
  }

  function layOff(held: Held, number: number) {
    const moves = layOffs(table.legal, pieces, held.piece, number);
    if (moves.length > 1) choices = { held, moves };
    else play.send(moves[0] ?? `add ${held.piece} to ${number}`, held);
  }

  function choose(move: string) {
    play.send(move, choices!.held);
    choices = null;
  }
</script>

{#each melds as { owner, words, wilds }, number (number)}
  {const fits = $derived(table.helped && play.inHand && layOffs(table.legal, pieces, play.inHand.piece, number).length)}
  <button
    class={['meld', { fits, advised: layOffs(advice, pieces, advisedPiece, number).length }]}
    data-meld={number}
    style={boxStyle(boxes[number])}
    aria-label={t.meld({
      name: table.players[owner].name,
      faces: words.map((word) => spoken(word, wilds[word] ?? owner, owner)).join(', '),
    })}
    onclick={() => (play.selected ? layOff(play.selected, number) : (enlarged = true))}
  >
    {#if owned && isRun(words)}<span><Avatar player={table.players[owner]} /></span>{/if}
  </button>
{/each}

{#if enlarged}
  <Dialog title={t.onTable()} onclose={() => (enlarged = false)}>
    {#each table.players as { seat, name } (seat)}
      {const own = $derived(melds.filter(({ owner }) => owner === seat).map(({ words }) => words.join(' ')))}
      {#if own.length}
        <h3><bdi>{name}</bdi></h3>
        <FaceRow melds={own.join(' | ')} {pieces} centred={false} />
      {/if}
    {/each}
  </Dialog>
{/if}

{#if choices}
  <Dialog title={t.whichEnd()} onclose={() => (choices = null)}>
    <div class="buttons">
      {#each choices.moves as move (move)}
        <button class="button plain choice" onclick={() => choose(move)}>
          <FaceRow melds={move.split(' ')[1]} {pieces} width="44px" />
        </button>
      {/each}
    </div>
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
  span {
    position: absolute;
    bottom: -2px;
    left: -3px;
    width: 11px;
  }
  .choice {
    padding: 10px;
  }
</style>
