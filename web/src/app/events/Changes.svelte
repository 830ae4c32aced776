<script lang="ts">
  import type { PairingInfo, Preview } from '../../wire';
  import type { LiveEvent } from './live.svelte';
  import { t } from './texts';

  const { event, preview }: { event: LiveEvent; preview: Preview } = $props();
  const names = ({ entries }: PairingInfo) => entries.map((entry) => event.nameOf(entry)).join(' – ');
  /** While pairings are to be played again, all who are still in share first place, which tells nothing. */
  const moves = $derived(preview.voided.length ? [] : preview.places);
  const lines = $derived([
    ...(event.info.over && !preview.over ? [t.reopens()] : []),
    ...preview.voided.map((pairing) => t.voided({ names: names(pairing), played: Boolean(pairing.scores) })),
    ...preview.drawn.map((pairing) => t.redrawn({ names: names(pairing) })),
    ...moves.map(({ entry, before, after }) => t.moves({ name: event.nameOf(entry), before, after })),
  ]);
</script>

<div role="status">
  <b>{t.changes()}</b>
  <ul>
    {#each lines as line, index (index)}<li>{line}</li>{:else}<li>{t.noChanges()}</li>{/each}
  </ul>
</div>

<style>
  ul {
    margin: 4px 0 0;
    padding-left: 20px;
  }
</style>
