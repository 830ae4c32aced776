<script lang="ts">
  import Stamp from '../../kit/Stamp.svelte';
  import Suit from '../../kit/Suit.svelte';
  import { t } from './texts';

  interface Props {
    taken: number;
    bid?: number | string;
    sunk?: boolean;
    /** The trump, at the seat that named it. */
    named?: string | null;
  }
  /** A seat's tricks, against its bid if it has one. */
  const { taken, bid, sunk = false, named }: Props = $props();
</script>

{#if named}<i><Suit suit={named} /></i>{/if}
{#if bid === undefined}
  <b>{taken}</b> {t.tricks({ count: taken })}
{:else}
  <span role="img" aria-label={t.tricksOfBid({ taken, bid })}>
    <b>{taken}</b> / {#if typeof bid === 'number'}<b>{bid}</b>{:else}<small>{bid}</small>{/if}
  </span>
{/if}
{#if sunk}<Stamp text={t.sunk()} />{/if}

<style>
  i {
    margin-right: 2px;
    font-size: 12px;
  }
  small {
    font-size: 12px;
  }
</style>
