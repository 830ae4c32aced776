<script lang="ts">
  import RackCover from '../RackCover.svelte';
  import { CARDS } from '../reading';
</script>

<RackCover rows={['QS KS AS . JK', '7H 7D 7C . 2D']} pieces={CARDS} />
