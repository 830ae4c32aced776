<script lang="ts">
  import CardFace from './CardFace.svelte';
  import { TILE_RATIO } from './layout';
  import { nameOf } from './names';
  import { pieceOf, type PieceSet } from './reading';
  import TileFace from './TileFace.svelte';
  import { t } from './words';

  interface Props {
    /** A piece, or a wild with what it stands for; null is a back. */
    word: string | null;
    pieces: PieceSet;
    square?: boolean;
  }
  const { word, pieces, square = false }: Props = $props();
  const wild = $derived(word !== null && pieceOf(pieces, word) === pieces.wild);
  const Drawing = $derived(pieces.kind === 'tile' ? TileFace : CardFace);
</script>

<svg
  class={[pieces.kind, { wild }]}
  viewBox="0 0 50 {50 * (square ? 1 : TILE_RATIO)}"
  role="img"
  aria-label={word ? nameOf(pieces, word) : t.hidden()}
>
  <Drawing face={word && word.replace('*', '')} {wild} {square} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 10% / 7.5%;
    background: var(--ivory);
    box-shadow:
      0 0 0 0.5px #0006,
      0 1px 2px #0006;
  }
  .tile {
    background: linear-gradient(#fffef6, #f6ebcf 92%, #cdb98b 95%);
  }
  .wild {
    background: linear-gradient(#fffadc, #ffeeb0 50%, #f5cd62 92%, #c39428 95%);
  }
</style>
