<script lang="ts">
  import Card from '../../kit/Card.svelte';
  import type { Player } from '../../kit/table';

  /** The hands that the end of a deal turned up, each with its `figure` if it has one. */
  const { players, hands, figures }: { players: Player[]; hands: string[][]; figures?: string[] } = $props();
</script>

<ul>
  {#each hands as hand, seat (seat)}
    {#if hand.length}
      <li>
        <bdi class="clipped note">{players[seat].name}</bdi>
        <div>
          {#each hand as card (card)}<span><Card {card} /></span>{/each}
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
    min-width: 130px;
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
    padding-right: 14px;
  }
  span {
    width: 38px;
    margin-right: -14px;
  }
  b {
    margin: 0 -14px 0 20px;
    font: 600 19px var(--serif);
  }
</style>
