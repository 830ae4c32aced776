<script lang="ts">
  import Suit from '../../../kit/Suit.svelte';
  import { t as family } from '../texts';
  import { itemised, totalOf, type Prospects } from './melds';

  /** The viewer's melds under each suit that may become trumps. */
  const { prospects }: { prospects: Prospects } = $props();
</script>

<ul class="rows">
  {#each Object.entries(prospects) as [suit, melds] (suit)}
    <li>
      <div>
        <b>{family.trump()} <Suit {suit} /></b>
        <p class="note">{itemised(melds)}</p>
      </div>
      <strong>{totalOf(melds)}</strong>
    </li>
  {/each}
</ul>

<style>
  strong {
    color: var(--tea);
    font-size: 20px;
  }
</style>
