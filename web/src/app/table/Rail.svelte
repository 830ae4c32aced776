<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../../kit/Icon.svelte';
  import { t } from './texts';

  interface Props {
    title: string;
    subtitle: string;
    /** In brass, for the player's turn. */
    lit: boolean;
    onmenu: () => void;
    /** Buttons, each an icon and a word or two. */
    children: Snippet;
  }
  /** The table's wooden edge: along the top, or down the side of a phone that lies on its own. */
  const { title, subtitle, lit, onmenu, children }: Props = $props();
</script>

<header class={{ lit }}>
  <button aria-label={t.menu()} onclick={onmenu}><Icon name="menu" /></button>
  <div class="title">
    <h1 class="clipped">{title}</h1>
    <p class="clipped">{subtitle}</p>
  </div>
  {@render children()}
</header>

<style>
  header {
    display: flex;
    align-items: center;
    height: 48px;
    padding: 0 4px;
    transition: background-color var(--travel);
  }
  .lit {
    --cream-soft: var(--ink);
    --focus: var(--tea);
    --badge: var(--ivory);
    background-color: var(--brass);
    color: var(--ink);
  }
  header > :global(button) {
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    min-width: 44px;
    min-height: 44px;
    padding: 0 6px;
    border-radius: 10px;
    outline-offset: -3px;
    font-size: 11px;
    font-weight: 700;
    line-height: 1.1;
  }
  header > :global(button:disabled) {
    opacity: 0.45;
  }
  .title {
    flex: 1;
    min-width: 0;
    padding: 0 4px;
  }
  h1 {
    font-size: 17px;
    line-height: 1.25;
  }
  p {
    color: var(--cream-soft);
    font-size: 12px;
    line-height: 1.2;
  }
  @media (orientation: landscape) and (max-height: 500px) {
    header {
      flex-direction: column;
      gap: 2px;
      height: auto;
      padding: 2px 0;
    }
    header > :global(button) {
      width: 46px;
      padding: 3px;
      line-height: 1;
    }
    .title {
      min-height: 0;
      padding: 0;
      rotate: 180deg;
      text-align: center;
      text-orientation: sideways;
      writing-mode: vertical-rl;
    }
  }
  @media (min-width: 800px) and (min-height: 600px) {
    header {
      height: 62px;
      padding: 0 36px;
    }
    header > :global(button) {
      flex-direction: row;
      gap: 6px;
      padding: 0 12px;
      font-size: 15px;
    }
    h1 {
      font-size: 22px;
    }
    p {
      font-size: 14px;
    }
  }
</style>
