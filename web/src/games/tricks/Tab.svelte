<script lang="ts">
  import { SUIT_PATHS, suitColour } from '../../kit/suits';

  /** A card's corner index, for where a whole card would be too small to read. Several suits may share a label. */
  const { label, suits }: { label: string; suits: string[] } = $props();
</script>

<span style:color={suits.length === 1 ? suitColour(suits[0]) : 'var(--ink)'}>
  {label.replace('T', '10')}
  {#each suits as suit (suit)}
    <svg viewBox="-10 -10 20 20" fill={suitColour(suit)}><path d={SUIT_PATHS[suit]} /></svg>
  {/each}
</span>

<style>
  span {
    display: flex;
    align-items: center;
    padding: 0 2px;
    border-radius: 3px;
    background: var(--ivory);
    box-shadow: 0 0.5px 2px #0007;
    font: 600 13px/17px var(--serif);
  }
  svg {
    width: 10px;
  }
</style>
