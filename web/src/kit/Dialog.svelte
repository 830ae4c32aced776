<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { own } from './ownTurn.svelte';
  import Icon from './Icon.svelte';
  import { t } from './texts';
  import { secondsUntil } from './ticking.svelte';

  interface Props {
    title: string;
    /** Called for the cross, Escape, and a tap outside. */
    onclose: () => void;
    children: Snippet;
    /** Buttons that stay in sight however long the rest is. */
    footer?: Snippet;
    /** Twice as wide, where there is room. */
    wide?: boolean;
  }
  const { title, onclose, children, footer, wide }: Props = $props();
  /** With no clock, a turn that the player knew of when they opened this needs no reminder. */
  const known = untrack(() => own.turn?.ticket);
  const turn = $derived(own.turn?.ends || own.turn?.ticket !== known ? own.turn : null);

  /** The backdrop's clicks are the dialog's own, and so are those on its scroll bar. */
  function closeIfOutside({ target, currentTarget, clientX: x, clientY: y }: MouseEvent & { currentTarget: Element }) {
    const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
    if (target === currentTarget && (x < left || x > right || y < top || y > bottom)) onclose();
  }
</script>

<dialog
  class={['paper', { wide }]}
  aria-label={title}
  tabindex="-1"
  {onclose}
  onclick={closeIfOutside}
  {@attach (dialog) => {
    dialog.showModal();
    dialog.focus();
  }}
>
  <header>
    <h2>{title}</h2>
    {#if turn}
      <button type="button" class="turn" onclick={onclose}>
        {t.yourTurn()}{#if turn.ends}<span role="timer">{secondsUntil(turn.ends)}</span>{/if}
      </button>
    {/if}
    <button type="button" aria-label={t.close()} onclick={onclose}><Icon name="close" /></button>
  </header>
  <div class="body stack">{@render children()}</div>
  {#if footer}<footer class="buttons foot">{@render footer()}</footer>{/if}
</dialog>

<style>
  /* It scrolls as a whole, so that the arrow keys work as soon as it has the focus. */
  dialog {
    --widest: calc(100vw - 16px - env(safe-area-inset-left) - env(safe-area-inset-right));
    inset: var(--notch);
    width: min(var(--widest), 480px);
    max-width: none;
    max-height: calc(var(--safe-height) - 16px);
    overscroll-behavior: contain;
    padding: 0;
    border: 0;
    outline: 0;
    animation: rise 200ms var(--ease);
    user-select: text;
  }
  .wide {
    width: min(var(--widest), 720px);
  }
  dialog::backdrop {
    background: #0b060388;
  }
  header {
    position: sticky;
    z-index: 1;
    top: 0;
    display: flex;
    align-items: center;
    padding: 4px 4px 0 18px;
    background: var(--paper);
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
  /* It lies over the title's end, so that nothing moves when the turn comes. */
  header .turn {
    position: absolute;
    right: 48px;
    display: flex;
    gap: 8px;
    width: auto;
    height: 34px;
    padding: 0 14px;
    border-radius: 17px;
    background: var(--tea);
    box-shadow: 0 0 0 5px var(--paper);
    color: var(--ivory);
    font-variant-numeric: tabular-nums;
    font-weight: 750;
  }
  .body {
    padding: 4px 18px 16px;
    isolation: isolate;
  }
  .body :global(:is(a, button, input, select, summary)) {
    scroll-margin: 56px 0 72px;
  }
  @media (max-height: 500px) {
    header {
      padding-top: 0;
    }
    h2 {
      font-size: 20px;
    }
    .body {
      gap: 10px;
      padding-block: 2px 10px;
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 16px;
    }
  }
</style>
