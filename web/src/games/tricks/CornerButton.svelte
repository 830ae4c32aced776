<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import Suit from '../../kit/Suit.svelte';

  /** Says what is being played, and opens a sheet called `title`. */
  const { label, suit, title, children }: { label?: string; suit: string | null; title: string; children: Snippet } =
    $props();
  let open = $state(false);
</script>

<button onclick={() => (open = true)}>
  {#if label}<span>
      {label}
      {#if suit}<Suit {suit} />{/if}
    </span>{/if}
  <span class={{ under: label }}>{title} ›</span>
</button>
{#if open}<Dialog {title} onclose={() => (open = false)}>{@render children()}</Dialog>{/if}

<style>
  button {
    display: grid;
    align-content: center;
    height: 40px;
    padding: 0 7px;
    border-radius: 11px;
    background: var(--shade);
    font-size: 13px;
    font-weight: 700;
    line-height: 1.15;
    text-align: left;
  }
  .under {
    color: var(--brass);
    font-size: 11px;
  }
  /* The longest name, “Erkek almaz”, stays clear of the top seat's cards. */
  @media (max-width: 380px) {
    button {
      padding: 0 5px;
      font-size: 12px;
    }
  }
</style>
