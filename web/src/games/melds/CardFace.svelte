<svelte:options namespace="svg" />

<script lang="ts">
  import back from '../../kit/back.svg';
  import { COURTS } from '../../kit/Card.svelte';
  import { SUIT_PATHS, suitColour } from '../../kit/suits';
  import Star from './Star.svelte';

  /** A card no larger than a tile: a large index, over the head of its court or one large pip. */
  const { face, wild, square }: { face: string | null; wild: boolean; square: boolean } = $props();
</script>

{#if face === 'JK'}
  <Star x={25} y={square ? 26 : 41} scale={1.9} />
  {#if !square}<text x="25" y="16" fill="#8f2412" font-size="13" text-anchor="middle">JOKER</text>{/if}
{:else if face}
  {const [rank, suit] = $derived(face)}
  {const court = $derived(COURTS[`./courts/${face}.svg`])}
  {const figure = $derived(rank.replace('T', '10'))}
  <g fill={suitColour(suit)}>
    {#if square}
      <text x="25" y="27" font-size="34" text-anchor="middle">{figure}</text>
      <path d={SUIT_PATHS[suit]} transform="translate({wild ? 13 : 25} 39.5) scale(.95)" />
      {#if wild}<Star x={35} y={40} scale={0.9} />{/if}
    {:else}
      <text
        x="16"
        y="27"
        font-size="32"
        text-anchor="middle"
        textLength={rank === 'T' ? 28 : null}
        lengthAdjust="spacingAndGlyphs"
      >
        {figure}
      </text>
      <path d={SUIT_PATHS[suit]} transform="translate(39.5 15) scale(.88)" />
      {#if wild}
        <Star x={25} y={49} scale={1.45} />
      {:else if court}
        <svg x="2" y="32" width="46" height="33" viewBox="3 1 66 47">
          <image href={court} width="72" height="114" />
        </svg>
      {:else}
        <path d={SUIT_PATHS[suit]} transform="translate(25 48) scale(1.45)" />
      {/if}
    {/if}
  </g>
{:else}
  <image href={back} width="50" height="67" preserveAspectRatio="none" />
{/if}

<style>
  text {
    font-family: var(--serif);
    font-weight: 600;
  }
</style>
