<script lang="ts">
  import type { Trouble } from '../socket';
  import { t } from './texts';

  const { trouble }: { trouble: Trouble } = $props();
</script>

<p role="status"><b>{t.trouble({ trouble })}</b>{t.troubleHint()}</p>

<style>
  p {
    position: fixed;
    z-index: 900;
    inset: calc(var(--alerts, env(safe-area-inset-top)) + 4px) 0 auto;
    display: grid;
    width: fit-content;
    margin: 0 auto;
    padding: 4px 16px;
    border-radius: 12px;
    /* A moment's gap is not worth a word. */
    animation: appear 600ms step-end;
    background: var(--brass);
    box-shadow: var(--lift);
    color: var(--ink);
    font-size: 13px;
    line-height: 1.25;
    pointer-events: none;
    text-align: center;
  }
</style>
