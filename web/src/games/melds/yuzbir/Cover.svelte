<script lang="ts">
  import RackCover from '../RackCover.svelte';
  import { tiles } from '../reading';

  const { preset }: { preset?: string } = $props();
  const ROWS: Record<string, string[]> = {
    yuzbir: ['K10 K11 K12 K13 . B1', 'R10 Y10 B10 . Y7 Y8'],
    esli_yuzbir: ['R13 R13 . B12 B12 .', '. Y11 Y11 . K10 K10'],
    katlamali_yuzbir: ['. . . B11 B12 B13', 'Y8 Y9 Y10 . . .'],
  };
</script>

<RackCover rows={ROWS[preset ?? ''] ?? ROWS.yuzbir} pieces={tiles('R1')} />
