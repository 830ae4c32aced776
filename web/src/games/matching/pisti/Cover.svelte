<script lang="ts">
  import CardFan from '../../../kit/CardFan.svelte';

  const { preset }: { preset?: string } = $props();
</script>

<CardFan cards={preset ? ['7C', preset.includes('bloflu') ? null : '7H'] : ['2C', 'TD', 'JH']} />
