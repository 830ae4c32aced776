<script lang="ts">
  import Card from './Card.svelte';
  import type { Piece } from './pieces';
  import Pieces from './Pieces.svelte';

  const { pieces }: { pieces: Piece[] } = $props();
</script>

<Pieces {pieces}>
  {#snippet face(piece)}<Card card={piece.face} />{/snippet}
</Pieces>
