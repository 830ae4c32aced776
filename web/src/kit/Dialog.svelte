<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import { t } from './texts';

  interface Props {
    title: string;
    /** Called for the cross, Escape, and a tap outside. */
    onclose: () => void;
    children: Snippet;
    /** Buttons that stay in sight however long the rest is. */
    footer?: Snippet;
  }
  const { title, onclose, children, footer }: Props = $props();
</script>

<dialog
  class="paper"
  aria-label={title}
  tabindex="-1"
  {onclose}
  onclick={(event) => event.target === event.currentTarget && onclose()}
  {@attach (dialog) => {
    dialog.showModal();
    dialog.focus();
  }}
>
  <header>
    <h2>{title}</h2>
    <button type="button" aria-label={t.close()} onclick={onclose}><Icon name="close" /></button>
  </header>
  <div class="body stack">{@render children()}</div>
  {#if footer}<footer class="buttons">{@render footer()}</footer>{/if}
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    width: min(100vw - 16px, 480px);
    max-width: none;
    max-height: calc(100dvh - 16px);
    padding: 0;
    border: 0;
    outline: 0;
    animation: rise 200ms var(--ease);
    user-select: text;
  }
  dialog::backdrop {
    background: #0b060366;
  }
  header {
    display: flex;
    align-items: center;
    padding: 4px 4px 0 18px;
  }
  h2 {
    flex: 1;
    min-width: 0;
    padding: 8px 0;
    font-size: 22px;
    overflow-wrap: anywhere;
  }
  header button {
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
  }
  .body {
    overflow-y: auto;
    padding: 4px 18px 16px;
  }
  footer {
    padding: 10px 18px 12px;
    border-top: 1px solid var(--paper-shade);
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 16px;
    }
  }
</style>
