<script lang="ts">
  import type { Table } from '../../../kit/table';
  import type { OkeyView } from '../../../wire';
  import { endingOf } from '../view';
  import WinningRack from './WinningRack.svelte';

  const { table }: { table: Table<OkeyView> } = $props();
</script>

<section>
  <h3>{endingOf(table)}</h3>
  <WinningRack {table} />
</section>

<style>
  h3 {
    margin-bottom: 7px;
    font-size: 16px;
    overflow-wrap: anywhere;
    text-align: center;
  }
</style>
