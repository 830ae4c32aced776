<script lang="ts">
  import type { Point } from '../../../kit/boxes';
  import CallButton from '../../../kit/CallButton.svelte';
  import { Calls } from '../../../kit/calls.svelte';
  import type { Table } from '../../../kit/table';
  import { t } from './words';

  /** The two answers to a claim, each with what it stakes. */
  const { table, at, stake }: { table: Table; at: Point; stake: number } = $props();
  const calls = new Calls(() => table);
</script>

<div class="spot" style:--x={at.x} style:--y={at.y}>
  <CallButton {calls} move="believe" caption={t.ifBelieved({ stake })}>{t.believe()}</CallButton>
  <CallButton {calls} move="check" look="loud" caption={t.ifChecked({ stake, twice: 2 * stake })}>
    {t.check()}
  </CallButton>
</div>

<style>
  div {
    --call-width: 160px;
    z-index: 90;
    display: flex;
    gap: 10px;
    white-space: nowrap;
  }
</style>
