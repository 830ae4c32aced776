<script lang="ts">
  import Emblem from '../Emblem.svelte';

  const { preset }: { preset?: string } = $props();
</script>

{#if preset}<Emblem cards="2H 9H JH KS" slip="ceza!" />{:else}<Emblem cards="KS" slip="+650" />{/if}
