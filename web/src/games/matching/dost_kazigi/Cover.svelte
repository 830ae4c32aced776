<script lang="ts">
  import CardFan from '../../../kit/CardFan.svelte';
</script>

<CardFan cards={['3S', '3H', '3C', '3D']} />
