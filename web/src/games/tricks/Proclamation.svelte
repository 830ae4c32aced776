<script lang="ts">
  import type { Layout } from '../../kit/layout';
  import Suit from '../../kit/Suit.svelte';
  import { t as kit } from '../../kit/texts';
  import { t } from './texts';

  interface Props {
    layout: Layout;
    /** Who named it, and on what terms. */
    by: string;
    trump: string | null;
    /** What is played, if there are no trumps. */
    game?: string;
  }
  /** What has just been named. It lies in the middle until the first card is led; the narrator says the same. */
  const { layout, by, trump, game }: Props = $props();
</script>

<div class="spot" aria-hidden="true" style:--x={layout.middle.x} style:--y={layout.middle.y}>
  {#if trump}<span><Suit suit={trump} /></span>{/if}
  <b>{trump ? t.trumpsAre({ suit: kit.suit({ suit: trump }) }) : game}</b>
  <p>{by}</p>
</div>

<style>
  div {
    display: grid;
    justify-items: center;
    animation: proclaim 220ms var(--ease);
    text-shadow: 0 1px 3px #0008;
  }
  span {
    font-size: 32px;
    line-height: 1.6;
  }
  b {
    color: var(--brass);
    font: 600 23px/1.2 var(--serif);
    white-space: nowrap;
  }
  p {
    max-width: 170px;
    font-size: 14px;
    font-weight: 650;
    overflow-wrap: anywhere;
    text-align: center;
    text-wrap: balance;
  }
  @keyframes proclaim {
    from {
      opacity: 0;
      scale: 1.4;
    }
  }
</style>
