<script lang="ts">
  import type { AuctionCall } from '../../wire';
  import { t } from './texts';

  /** What a seat last said in the auction. */
  const { calls, seat }: { calls: AuctionCall[]; seat: number } = $props();
  const call = $derived(calls.findLast((each) => each.seat === seat));
</script>

{#if call?.bid}<b>{call.bid}</b>{:else}{call ? t.pass() : '…'}{/if}
