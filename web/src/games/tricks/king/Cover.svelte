<script lang="ts">
  import Emblem from '../Emblem.svelte';

  const { preset }: { preset?: string } = $props();
</script>

{#if preset}<Emblem cards="JH KS" slip="−120" />{:else}<Emblem cards="KS" slip="+650" />{/if}
