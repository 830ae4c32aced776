<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import Suit from '../../kit/Suit.svelte';

  /** Says what is being played, and opens a sheet called `title`. */
  const { label, suit, title, children }: { label?: string; suit: string | null; title: string; children: Snippet } =
    $props();
  let open = $state(false);
</script>

<button class="pill" onclick={() => (open = true)}>
  <span>
    {#if label}{label}<small>{title} ›</small>{:else}{title} ›{/if}
  </span>
  {#if suit}<Suit {suit} />{/if}
</button>
{#if open}<Dialog {title} onclose={() => (open = false)}>{@render children()}</Dialog>{/if}

<style>
  button {
    border-radius: 12px;
    line-height: 1.15;
    text-align: left;
  }
  small {
    display: block;
    color: var(--brass);
    font-size: 11px;
  }
</style>
