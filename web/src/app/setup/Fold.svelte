<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** What is not as usual inside, so that nothing is agreed to unseen. */
    changes: string[];
    /** What it holds, said while nothing is changed. */
    note: string;
    children: Snippet;
  }
  /** Fields that are tucked away. It opens by itself to show one that stops the form. */
  const { title, changes, note, children }: Props = $props();
  let open = $state(false);
  let details: HTMLDetailsElement;
</script>

<details bind:open bind:this={details} oninvalidcapture={() => (details.open = true)}>
  <summary>
    <b>{title}</b>
    {#if !open}<span class={['note', { changed: changes.length }]}>{changes.join(' · ') || note}</span>{/if}
  </summary>
  <div class="stack">{@render children()}</div>
</details>

<style>
  details {
    border-top: 1px solid var(--paper-shade);
  }
  summary {
    position: relative;
    display: grid;
    align-content: center;
    min-height: 44px;
    padding: 10px 28px 0 0;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary::after {
    position: absolute;
    top: 21px;
    right: 6px;
    width: 9px;
    height: 9px;
    border: solid var(--ink-soft);
    border-width: 0 2px 2px 0;
    content: '';
    rotate: 45deg;
  }
  [open] > summary::after {
    top: 25px;
    rotate: 225deg;
  }
  .changed {
    color: var(--tea);
  }
  div {
    padding-top: 8px;
  }
</style>
