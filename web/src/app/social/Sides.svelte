<script lang="ts">
  import type { TableInfo } from '../../wire';
  import { t } from './texts';

  interface Props {
    table: TableInfo;
    sides: number[][];
    /** The seat of the person with or against whom the newcomer is to play. */
    host: number;
    sit: (seat: number) => void;
  }
  /** "Eş or rakip?" */
  const { table, sides, host, sit }: Props = $props();
  const free = (partner: boolean) =>
    sides.flatMap((side) => (side.includes(host) === partner ? side : [])).find((seat) => !table.chairs[seat]);
</script>

<p><b>{t.whichSide({ name: table.chairs[host]?.name ?? '' })}</b></p>
<div class="buttons">
  {#each [true, false] as partner (partner)}
    {const seat = $derived(free(partner))}
    <button class="button" type="button" disabled={seat === undefined} onclick={() => sit(seat!)}>
      {t.side({ partner })}
    </button>
  {/each}
</div>
