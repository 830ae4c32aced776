<script lang="ts">
  import RackCover from '../RackCover.svelte';
  import { tiles } from '../reading';

  const { preset }: { preset?: string } = $props();
  const ROWS: Record<string, string[]> = {
    esli_okey: ['B3 B3 . K9 K9', 'R1 R1 . Y6 Y6'],
    renkli_okey: ['R7 R8 R9 R10 .', '. K3 K4 K5 K6'],
    cezali_okey: ['Y4 B4 K4 . K13', 'B7 B8 B9 . R12'],
    esli_cezali_okey: ['B3 B3 . K13 .', 'Y6 Y6 . R12 .'],
  };
</script>

<RackCover rows={ROWS[preset ?? ''] ?? ['R7 R8 R9 . F', 'Y4 B4 K4 . R2']} pieces={tiles('R1')} />
