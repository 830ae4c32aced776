<script lang="ts">
  import RackCover from '../RackCover.svelte';
  import { CARDS } from '../reading';
</script>

<RackCover rows={['5H 6H 8H . 7H', '6C 7C 8C 9C TC']} pieces={CARDS} />
