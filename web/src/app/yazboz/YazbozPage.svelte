<script lang="ts">
  import NewSheet from './NewSheet.svelte';
  import SheetPage from './SheetPage.svelte';

  const { name: code }: { name?: string } = $props();
</script>

{#if code}<SheetPage code={code.toLowerCase()} />{:else}<NewSheet />{/if}
