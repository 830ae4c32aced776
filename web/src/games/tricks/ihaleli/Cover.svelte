<script lang="ts">
  import Emblem from '../Emblem.svelte';

  const { preset }: { preset?: string } = $props();
</script>

{#if preset === 'esli_ihaleli'}<Emblem cards="AC TC 9C AD TD" slip="8 + eş" />{:else if preset}<Emblem
    cards="? ? ? ? AD"
    slip="gömdüm"
  />{:else}<Emblem cards="8H TH JH AH" slip="7 kupa" />{/if}
