<script lang="ts">
  import { toast } from '../toast.svelte';
</script>

<!-- A popover, so that it shows above an open dialog. -->
{#if toast.text}
  <p class={{ good: toast.good }} role="alert" popover="manual" {@attach (node) => node.showPopover?.()}>
    {toast.text}
  </p>
{/if}

<style>
  p {
    position: fixed;
    z-index: 1000;
    inset: 22% 0 auto;
    width: fit-content;
    max-width: 90vw;
    margin: 0 auto;
    padding: 10px 18px;
    border: 0;
    border-radius: 12px;
    background: var(--tea);
    box-shadow: var(--lift);
    color: var(--ivory);
    font-size: 17px;
    font-weight: 700;
    pointer-events: none;
    text-align: center;
  }
  .good {
    background: var(--baize);
  }
  /* Clear of the trick, which a refusal is often about. */
  @media (orientation: landscape) and (max-height: 500px) {
    p {
      top: 8px;
    }
  }
</style>
