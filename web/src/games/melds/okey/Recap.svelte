<script lang="ts">
  import type { Table } from '../../../kit/table';
  import type { OkeyView } from '../../../wire';
  import FaceRow from '../FaceRow.svelte';
  import { endingOf, piecesIn } from '../view';
  import { t } from '../words';
  import WinningRack from './WinningRack.svelte';

  const { table }: { table: Table<OkeyView> } = $props();
  const { view } = $derived(table);
  const isWholeRun = $derived(view.options.one_colour && view.winning_rack.length === 1);
  const small = $derived({ pieces: piecesIn(view), width: '19px', centred: false, square: true });
</script>

<section>
  <h3>{isWholeRun ? t.wholeRun({ name: table.players[view.finisher!].name }) : endingOf(table)}</h3>
  <WinningRack {table} />
  {#each view.counted_racks as { seat, melds, loose, in_pairs: pairs, count } (seat)}
    <div class="counted">
      <p class="note"><bdi class="clipped">{table.players[seat].name}</bdi> <b>{t.count({ count, pairs })}</b></p>
      {#if loose.length}<FaceRow melds={loose.join(' ')} {...small} />{/if}
      {#each melds as meld, index (index)}<div class="melded"><FaceRow melds={meld.join(' ')} {...small} /></div>{/each}
    </div>
  {/each}
</section>

<style>
  h3 {
    margin-bottom: 7px;
    font-size: 16px;
    overflow-wrap: anywhere;
    text-align: center;
  }
  .counted {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 6px;
    margin-top: 7px;
  }
  p {
    display: flex;
    gap: 6px;
    width: 100%;
    white-space: nowrap;
  }
  .melded {
    opacity: 0.55;
  }
</style>
