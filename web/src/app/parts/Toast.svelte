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
  /* At a table it lies over the rail, and so over nothing of the play. */
  :global(body:has(.shell)) p {
    top: calc(var(--alerts, env(safe-area-inset-top)) + 2px);
    display: grid;
    place-items: center;
    min-height: 44px;
    max-width: calc(100vw - 8px);
    padding: 2px 14px;
    box-shadow: none;
    font-size: 16px;
    line-height: 1.15;
  }
  @media (max-width: 500px) {
    :global(body:has(.shell)) p {
      width: 100%;
    }
  }
  @media (min-width: 800px) and (min-height: 600px) {
    :global(body:has(.shell)) p {
      top: calc(var(--alerts, 0px) + 9px);
      padding-inline: 24px;
      font-size: 19px;
    }
  }
  /* Here the rail runs down the side, so the words take the tip's line, or as thin a strip of the cloth. */
  @media (orientation: landscape) and (max-height: 500px) {
    p {
      top: calc(var(--alerts, 0px) + 8px);
    }
    :global(body:has(.shell):not(:has(dialog))) p {
      inset: var(--alerts, 0) 0 auto;
      width: auto;
      max-width: none;
      min-height: 26px;
      border-radius: 0;
    }
  }
</style>
