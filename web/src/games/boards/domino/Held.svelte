<script lang="ts">
  import TileRow from './TileRow.svelte';

  const { hand }: { hand: string[] } = $props();
</script>

<TileRow tiles={hand} unit={16} apart />
