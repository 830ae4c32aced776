<script lang="ts">
  import CardFan from '../../../kit/CardFan.svelte';
</script>

<CardFan cards={['', '', '', 'KD']} />
