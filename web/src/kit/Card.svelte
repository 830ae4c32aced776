<script lang="ts" module>
  export const COURTS = import.meta.glob<string>('./courts/*.svg', { eager: true, query: '?url', import: 'default' });

  const pair = (y: number) => [38.5, 61.5].map((x) => [x, y]);
  const column = (...ys: number[]) => ys.map((y) => [50, y]);
  /** No row is level with the index's own pip, which would make a four look like a six. */
  const PIPS: Record<string, number[][]> = {
    2: column(30, 110),
    3: column(30, 70, 110),
    4: [27, 113].flatMap(pair),
    5: [...[27, 113].flatMap(pair), ...column(70)],
    6: [27, 70, 113].flatMap(pair),
    7: [...[27, 70, 113].flatMap(pair), ...column(48.5)],
    8: [...[27, 70, 113].flatMap(pair), ...column(48.5, 91.5)],
    9: [...[24, 54.5, 85.5, 116].flatMap(pair), ...column(70)],
    T: [...[24, 54.5, 85.5, 116].flatMap(pair), ...column(39, 101)],
  };
  const pipSize = (rank: string) => ('23'.includes(rank) ? 1.25 : '9T'.includes(rank) ? 0.9 : 1);
</script>

<script lang="ts">
  import back from './back.svg';
  import { SUIT_PATHS, suitColour } from './suits';
  import { cardName, t } from './texts';

  /** With no card, a back. */
  const { card }: { card: string | null } = $props();
</script>

<svg viewBox="0 0 100 140" role="img" aria-label={card ? cardName(card) : t.faceDown()}>
  {#if card}
    {const [rank, suit] = $derived(card)}
    {const court = $derived(COURTS[`./courts/${card}.svg`])}
    {const pip = $derived(SUIT_PATHS[suit])}
    <g fill={suitColour(suit)}>
      {#if court}
        <image href={court} x="14" y="13" width="72" height="114" />
        <rect x="14" y="13" width="72" height="114" rx="3" fill="none" stroke="#27456f" stroke-width=".7" />
      {:else if rank === 'A'}
        <path d={pip} transform="translate(50 70) scale(2.3)" />
      {:else}
        {#each PIPS[rank] as [x, y], index (index)}
          <path d={pip} transform="translate({x} {y}) scale({y > 70 ? -pipSize(rank) : pipSize(rank)})" />
        {/each}
      {/if}
      {#each [0, 180] as turn (turn)}
        <g transform="rotate({turn} 50 70)">
          {#if court}<rect x="2" y="4" width="25" height="48" rx="7" fill="var(--ivory)" />{/if}
          {#if rank === 'T'}
            <text x="3" y="28" textLength="24" lengthAdjust="spacingAndGlyphs">10</text>
          {:else}
            <text x="14.5" y="28" text-anchor="middle">{rank}</text>
          {/if}
          <path d={pip} transform="translate(14.5 41) scale(.86)" />
        </g>
      {/each}
    </g>
  {:else}
    <image href={back} width="100" height="140" />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 8% / 5.7%;
    background: var(--ivory);
    box-shadow:
      0 0 0 0.5px #0005,
      -1px 1px 4px #0004;
  }
  text {
    font: 600 29px var(--serif);
  }
</style>
