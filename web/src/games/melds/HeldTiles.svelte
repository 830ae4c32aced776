<script lang="ts">
  import type { Table } from '../../kit/table';
  import FaceRow from './FaceRow.svelte';
  import { tiles } from './reading';
  import type { RackView } from './view';

  const { table, hand }: { table: Table<RackView>; hand: string[] } = $props();
</script>

<FaceRow melds={hand.join(' ')} pieces={tiles(table.view.indicator)} width="18px" centred={false} />
