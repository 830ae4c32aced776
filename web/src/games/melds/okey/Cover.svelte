<script lang="ts">
  import RackCover from '../RackCover.svelte';
  import { tiles } from '../reading';

  const { preset }: { preset?: string } = $props();
</script>

<RackCover
  rows={preset ? ['B3 B3 . K9 K9', 'R1 R1 . Y6 Y6'] : ['R7 R8 R9 . F', 'Y4 B4 K4 . R2']}
  pieces={tiles('R1')}
/>
