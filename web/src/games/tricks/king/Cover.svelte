<script lang="ts">
  import Emblem from '../Emblem.svelte';

  const { preset }: { preset?: string } = $props();
</script>

{#if preset}<Emblem cards="JH KD" slip="−120" />{:else}<Emblem cards="KD" slip="+650" />{/if}
