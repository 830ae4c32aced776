<script lang="ts">
  import Emblem from '../Emblem.svelte';

  const { preset }: { preset?: string } = $props();
</script>

{#if preset === 'esli_ihaleli'}<Emblem cards="AC TC AD TD" slip="8!" />{:else if preset}<Emblem
    cards="? ? ? AD"
    slip="16 + 4"
  />{:else}<Emblem cards="8H TH JH AH" slip="7!" />{/if}
