<script lang="ts" module>
  /** Each colour has a shape of its own as well. */
  const COLOURS: Record<string, [ink: string, shape: string]> = {
    R: ['#c8231b', 'M0-7a7 7 0 1 0 .1 0z'],
    Y: ['#c77c00', 'M0-8l8 14H-8z'],
    B: ['#1560c0', 'M-6-6H6V6H-6z'],
    K: ['#1d1917', 'M0-8l8 8-8 8-8-8z'],
  };
  const STAR = 'M0-11l3.2 7 7.6.8-5.7 5.1 1.6 7.5L0 5.6l-6.7 3.8 1.6-7.5-5.7-5.1 7.6-.8z';
</script>

<script lang="ts">
  import { SUIT_PATHS, suitColour } from '../../kit/suits';
  import { nameOf } from './names';
  import type { Pieces } from './reading';
  import { t } from './words';

  /** A tile, or a card drawn as plainly as one. `word` is a piece, or a wild with what it stands for; null is a back. */
  const { word, pieces }: { word: string | null; pieces: Pieces } = $props();
  const wild = $derived(word === pieces.wild || word?.startsWith('*'));
  const face = $derived(word?.replace('*', '') ?? '');
  const [figure, ink, shape] = $derived.by(() => {
    if (pieces.kind === 'card') return [face[0]?.replace('T', '10'), suitColour(face[1]), SUIT_PATHS[face[1]]];
    return [face.slice(1), ...(COLOURS[face[0]] ?? [])];
  });
</script>

<svg
  class={[pieces.kind, { wild, back: !word }]}
  viewBox="0 0 50 67"
  role="img"
  aria-label={word ? nameOf(pieces, word) : t.hidden()}
>
  {#if word === 'F'}
    <circle cx="25" cy="31" r="19" fill="none" stroke="#1f6247" stroke-width="2.5" />
    <path
      d="M25 17c3 4 4 7 3 10 2-3 4-5 7-6-2 7 1 16-10 18-11-2-8-11-10-18 3 1 5 3 7 6-1-3 0-6 3-10zm-1.2 21h2.4v8h-2.4z"
      fill="#1f6247"
    />
  {:else if word === 'JK'}
    <path d={STAR} transform="translate(25 33) scale(1.9)" fill="#8f2412" />
  {:else if word}
    <g fill={ink}>
      <text x="25" y="35" text-anchor="middle">{figure}</text>
      <path
        d={shape}
        transform="translate({wild ? 13 : 25} 51) scale({pieces.kind === 'card' && !wild ? 1.15 : 0.95})"
      />
    </g>
    {#if wild}<path d={STAR} transform="translate(35 52)" fill="#8f2412" />{/if}
  {:else if pieces.kind === 'tile'}
    <circle cx="25" cy="33" r="10" fill="none" stroke="#c9b78f" stroke-width="2" />
  {:else}
    <rect x="4" y="4" width="42" height="59" rx="3" fill="#9c2b1b" />
    <path d="M25 18l11 15.5L25 49 14 33.5z" fill="none" stroke="#dfae62" stroke-width="2" />
  {/if}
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
    background: linear-gradient(#fffdf2, #f4e8c8 90%, #cdb98b 93%);
  }
  .wild {
    background: linear-gradient(#fff0b8, #f5cd62 90%, #c39428 93%);
  }
  text {
    font: 800 38px var(--sans);
    letter-spacing: -0.04em;
  }
  .card text {
    font: 600 37px var(--serif);
  }
</style>
