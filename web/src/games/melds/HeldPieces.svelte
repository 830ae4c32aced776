<script lang="ts">
  import type { Table } from '../../kit/table';
  import FaceRow from './FaceRow.svelte';
  import { piecesIn, type RackView } from './view';

  const { table, hand }: { table: Table<RackView>; hand: string[] } = $props();
</script>

<FaceRow melds={hand.join(' ')} pieces={piecesIn(table.view)} width="19px" centred={false} square />
