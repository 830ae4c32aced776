<script lang="ts" generics="Kind extends Placed">
  import type { Snippet } from 'svelte';
  import Piece from './Piece.svelte';
  import type { Piece as Placed } from './pieces';

  const { pieces, face }: { pieces: Kind[]; face: Snippet<[Kind]> } = $props();

  // A node that is moved within the page loses its transition, so pieces keep the order in which they came.
  let keys: string[] = [];
  const steady = $derived.by(() => {
    const byKey = new Map(pieces.map((piece) => [piece.key, piece]));
    keys = [...new Set([...keys, ...byKey.keys()])].filter((key) => byKey.has(key));
    return keys.map((key) => byKey.get(key)!);
  });
</script>

{#each steady as piece (piece.key)}
  <Piece {piece}>{@render face(piece)}</Piece>
{/each}
