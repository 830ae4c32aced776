<script lang="ts">
  import type { Snippet } from 'svelte';
  import Card from './Card.svelte';
  import type { Player } from './table';

  interface Props {
    players: Player[];
    hands: string[][];
    figures?: string[];
    /** For pieces that are not cards: how to draw one, its width, and the gap to the next. */
    face?: Snippet<[string]>;
    width?: number;
    gap?: number;
  }
  /** The hands that the end of a deal turned up, each with its figure if it has one. */
  const { players, hands, figures, face, width = 38, gap = -14 }: Props = $props();
</script>

<ul style:--width="{width}px" style:--gap="{gap}px">
  {#each hands as hand, seat (seat)}
    {#if hand.length}
      <li>
        <bdi class="clipped note">{players[seat].name}</bdi>
        <div>
          {#each hand as piece, index (index)}
            <span>
              {#if face}{@render face(piece)}{:else}<Card card={piece} />{/if}
            </span>
          {/each}
          {#if figures}<b>{figures[seat]}</b>{/if}
        </div>
      </li>
    {/if}
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 14px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    min-width: 84px;
  }
  bdi {
    max-width: 130px;
    text-align: left;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    row-gap: 3px;
    padding-right: calc(-1 * var(--gap));
  }
  span {
    width: var(--width);
    margin-right: var(--gap);
  }
  b {
    min-width: 36px;
    margin: 0 var(--gap) 0 calc(6px - var(--gap));
    font: 600 19px var(--serif);
  }
  @media (max-height: 500px) {
    bdi {
      font-size: 13px;
      line-height: 1.2;
    }
  }
</style>
