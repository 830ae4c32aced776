<script lang="ts">
  import { SUIT_PATHS, suitColour } from '../../kit/suits';

  /** A card's corner index, for where a whole card would be too small to read. Several suits may share a label. */
  const { label, suits }: { label: string; suits: string[] } = $props();
</script>

<span style:color={suits.length === 1 ? suitColour(suits[0]) : 'var(--ink)'}>
  {label.replaceAll('T', '10')}
  {#each suits as suit (suit)}
    <svg viewBox="-10 -10 20 20" fill={suitColour(suit)}><path d={SUIT_PATHS[suit]} /></svg>
  {/each}
</span>

<style>
  span {
    display: flex;
    align-items: center;
    min-width: 0;
    gap: var(--gap, 0);
    padding: 0 calc(2px + var(--gap, 0px));
    border-radius: 3px;
    background: var(--ivory);
    box-shadow: 0 0.5px 2px #0007;
    font: 600 var(--index, 13px) / 1.3 var(--serif);
  }
  svg {
    width: 0.8em;
    min-width: 0;
  }
</style>
