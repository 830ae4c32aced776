<script lang="ts" module>
  /** By number, the pips' places on a grid of three by three, as digits. */
  const PIPS = ['', '4', '26', '246', '0268', '02468', '023568'];
</script>

<script lang="ts">
  /** Upright, with the first half on top. With no tile, a back. */
  const { tile }: { tile: string | null } = $props();
</script>

<svg viewBox="0 0 40 80" role="img" aria-label={tile} aria-hidden={!tile}>
  {#if tile}
    {#each tile.split('-') as half, lower (lower)}
      {#each PIPS[Number(half)] as place (place)}
        <circle cx={10 + (Number(place) % 3) * 10} cy={9.5 + lower * 41 + Math.floor(Number(place) / 3) * 10} r="4" />
      {/each}
    {/each}
    <path d="M5 40h30" />
  {/if}
  <circle class="pin" cx="20" cy="40" r={tile ? 2.2 : 4} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 13% / 6.5%;
    background: linear-gradient(140deg, #fffef8, #efe3c6);
    box-shadow:
      inset 0 0 0 1px #a8946f88,
      0 1px 3px #0009;
    fill: #211c1a;
  }
  path {
    stroke: #7d6a4c;
    stroke-linecap: round;
    stroke-width: 1.6;
  }
  .pin {
    fill: #c8962f;
  }
</style>
