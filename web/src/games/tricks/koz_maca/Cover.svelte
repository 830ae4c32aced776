<script lang="ts">
  import CardFan from '../../../kit/CardFan.svelte';
</script>

<CardFan cards={['7S', '9S', 'TS', 'AS']} />
