<script lang="ts">
  import { toldApart } from './names';
  import type { Player } from './table';

  /** A player's name. Short of room, it wraps after or loses what it shares with another's at the table, and only then its end. */
  const { players, seat }: { players: Player[]; seat: number } = $props();
  const names = $derived(players.map(({ name }) => name));
  const [shared, own] = $derived(toldApart(names[seat], names));
</script>

{#if shared}
  <bdi class="parted"><span class="clipped shared">{shared}</span><span class="clipped">{own}</span></bdi>
{:else}
  <bdi class="clipped">{own}</bdi>
{/if}

<style>
  bdi {
    display: block;
    min-width: 0;
  }
  .parted {
    display: flex;
    flex-wrap: var(--name-wrap, nowrap);
    justify-content: center;
  }
  span {
    flex: none;
    max-width: 100%;
    white-space: pre;
  }
  .shared {
    flex: 0 1 auto;
  }
</style>
