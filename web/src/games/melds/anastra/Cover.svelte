<script lang="ts">
  import RackCover from '../RackCover.svelte';
  import { CARDS } from '../reading';
</script>

<RackCover rows={['5H 6H 8H . 7H', 'TC JC QC KC AC']} pieces={CARDS} />
