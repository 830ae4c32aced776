<script lang="ts">
  import CardFan from '../../../kit/CardFan.svelte';
</script>

<CardFan cards={['8D', 'TC', 'JH', '7S']} />
