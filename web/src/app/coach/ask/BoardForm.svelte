<script lang="ts">
  import Checkers from '../../../games/boards/tavla/Checkers.svelte';
  import { BAR, Geometry, OFF } from '../../../games/boards/tavla/geometry';
  import Woodwork from '../../../games/boards/tavla/Woodwork.svelte';
  import Choice from '../../../kit/Choice.svelte';
  import Switch from '../../../kit/Switch.svelte';
  import Field from '../../parts/Field.svelte';
  import { sideOf, START, tap, type Board } from './board';
  import { t } from './texts';

  interface Props {
    board: Board;
    /** A pasted ID, which stands in for the board. */
    id?: string;
    hasCube: boolean;
  }
  let { board = $bindable(), id = $bindable(), hasCube }: Props = $props();
  const PLACES = Array.from({ length: BAR }, (_, nth) => nth + 1);
  const [FACES, LONGEST] = [PLACES.slice(0, 6), 25];

  /** Whose checker a tap adds; with none it removes one. */
  let side = $state<number | null>(null);
  let width = $state(0);
  /** Upright, its points are wide enough for a thumb. */
  const geometry = $derived(new Geometry({ x: 0, y: 0, width, height: width * 1.5 }, true));
  const [mine, theirs] = $derived(board.sides);

  function areaOf(point: number) {
    const area = geometry.area(point);
    return point === BAR ? { ...area, x: 0, width } : area;
  }

  function setUp(each: number[]) {
    [board.sides, side] = [[[...each], [...each]], each === START ? null : 0];
  }
</script>

{#snippet score(label: string, least: number, most: number, value: number, set: (value: number) => void)}
  <label>
    <b>{label}</b>
    <select class="field" bind:value={() => value, set}>
      {#each { length: most - least + 1 }, nth (nth)}<option value={least + nth}>{least + nth}</option>{/each}
    </select>
  </label>
{/snippet}

<Field
  label={t.paste()}
  placeholder={t.pasteHint()}
  required={false}
  maxlength={200}
  autocapitalize="off"
  bind:value={() => id ?? '', (text) => (id = text)}
/>
{#if !id?.trim()}
  {#if hasCube}
    <Choice
      label={t.decision()}
      values={['move', 'cube', 'doubled'] as const}
      bind:value={board.step}
      word={(step) => t.step({ step })}
    />
  {/if}
  {#if board.step === 'move'}
    {#each [0, 1] as nth (nth)}
      <Choice label={t.die({ number: nth + 1 })} values={FACES} bind:value={board.dice[nth]} />
    {/each}
  {/if}
  <Choice label={t.tapping()} values={[0, 1, null]} bind:value={side} word={(side) => t.brush({ side: `${side}` })} />
  <div class="board" bind:clientWidth={width}>
    {#if width}
      <Woodwork {geometry} />
      <Checkers {geometry} sides={$state.snapshot(board.sides)} />
      {#each PLACES as point (point)}
        {const area = $derived(areaOf(point))}
        <button
          data-point={point}
          style:inset="{area.y}px auto auto {area.x}px"
          style:width="{area.width}px"
          style:height="{area.height}px"
          aria-label={t.place({ point, mine: mine[point], theirs: theirs[point === BAR ? BAR : BAR - point] })}
          onclick={() => tap(board, point, side)}
        ></button>
      {/each}
    {/if}
  </div>
  <p class="note">{t.off({ mine: mine[OFF], theirs: theirs[OFF] })}</p>
  <div class="buttons">
    <button class="button plain small" onclick={() => setUp(sideOf({}))}>{t.clear()}</button>
    <button class="button plain small" onclick={() => setUp(START)}>{t.start()}</button>
  </div>
  <div class="scores">
    {@render score(t.myScore(), 0, LONGEST - 1, board.scores[0], (value) => (board.scores[0] = value))}
    {@render score(t.theirScore(), 0, LONGEST - 1, board.scores[1], (value) => (board.scores[1] = value))}
    {@render score(t.target(), 1, LONGEST, board.target, (value) => (board.target = value))}
  </div>
  {#if hasCube}
    <Choice label={t.cube()} values={[1, 2, 4, 8, 16]} bind:value={board.cube} />
    {#if board.cube > 1}<Switch label={t.ownsCube()} bind:on={board.ownsCube} />{/if}
    <Switch label={t.crawford()} bind:on={board.crawford} />
  {/if}
{/if}

<style>
  .board {
    position: relative;
    isolation: isolate;
    width: min(100%, 340px);
    margin: auto;
    aspect-ratio: 2 / 3;
  }
  .board button {
    position: absolute;
    z-index: 1000;
    touch-action: manipulation;
  }
  .scores {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    align-items: end;
    gap: 8px;
  }
</style>
