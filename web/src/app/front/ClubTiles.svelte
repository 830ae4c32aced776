<script lang="ts">
  import type { ClubRules } from '../../wire';
  import { offerOf, salon } from '../salon.svelte';
  import GameTile from './GameTile.svelte';

  /** The club's own games, each with its rules in place of its blurb. Their words come after the first screen. */
  let inWords = $state.raw<(rules: ClubRules) => string>();

  import('../parts/rulesInWords').then(
    (loaded) => (inWords = loaded.rulesInWords),
    () => {},
  );
</script>

{#each salon.visit.club.rules as rules, place (place)}
  <li><GameTile offer={offerOf(rules)} note={inWords?.(rules)} /></li>
{/each}
