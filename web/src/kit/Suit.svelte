<script lang="ts">
  import { SUIT_PATHS, suitColour } from './suits';
  import { t } from './texts';

  const { suit }: { suit: string } = $props();
</script>

<svg viewBox="-14 -14 28 28" role="img" aria-label={t.suit({ suit })}>
  <circle r="14" fill="var(--ivory)" />
  <path d={SUIT_PATHS[suit]} fill={suitColour(suit)} transform="scale(.92)" />
</svg>

<style>
  svg {
    width: 1.45em;
    vertical-align: middle;
  }
</style>
