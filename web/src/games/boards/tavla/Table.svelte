<script lang="ts" module>
  import type { Beat } from '../../../kit/table';
  import type { TavlaView } from '../../../wire';

  export { sayTavla as say } from '../advice';
  export { narrateTavla as narrate } from '../narration';
  export { tips } from '../tips';
  export { default as Settings } from './Settings.svelte';
  export { default as Luck } from './Luck.svelte';
  export { default as Recap } from './Recap.svelte';
  export { refusals } from './words';
  export const hasMatchFile = true;

  export function beat(previous: TavlaView, view: TavlaView): Beat {
    const { roll, seat, phase } = view;
    if (!roll) return { sound: 'dice', hold: 1600 };
    if (phase === 'scored') return { sound: 'slap', hold: 1400 };
    if (previous.phase === 'doubled' && phase === 'roll') return { sound: 'clack', hold: 900 };
    if (previous.phase === 'cube' && phase === 'doubled') return { sound: 'slap', hold: 500 };
    if (roll.seat === seat) return {};
    if (view.rolls !== previous.rolls || previous.phase === 'scored') return { hold: view.due ? 500 : 1200 };
    if (roll.steps.length === previous.roll?.steps.length) return {};
    return { sound: roll.steps.at(-1)?.hit ? 'slap' : 'clack', hold: phase === 'move' ? 0 : 500 };
  }
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { Calls } from '../../../kit/calls.svelte';
  import Pointers from '../../../kit/Pointers.svelte';
  import Seat from '../../../kit/Seat.svelte';
  import { settings } from '../../../storage/settings.svelte';
  import Shout from '../../../kit/Shout.svelte';
  import type { TableProps } from '../../../kit/table';
  import { t as kit } from '../../../kit/texts';
  import Colour from '../Colour.svelte';
  import Board from './Board.svelte';
  import { inCase } from './cases';
  import Controls from './Controls.svelte';
  import Cube from './Cube.svelte';
  import Dice from './Dice.svelte';
  import { BAR, Geometry, OFF } from './geometry';
  import { tavlaTable } from './layout';
  import { pointers } from './pointers';
  import { priced } from './stakes';
  import { Turn } from './turn.svelte';
  import { callOf, t } from './words';

  const { table, stage }: TableProps<TavlaView> = $props();
  const { view } = $derived(table);
  const me = $derived(table.seat ?? 0);
  const layout = $derived(tavlaTable(stage));
  const geometry = $derived(new Geometry(layout.board, settings.homeOnRight));
  const turn = new Turn(() => table);
  // With a cube a question can come at any moment, and its buttons appear where the pointer was about to click.
  const grave = untrack(() => (view.cube ? ['cube double', 'cube take', 'cube drop', 'accept'] : []));
  const calls = new Calls(() => table, { grave });
  $effect(() => {
    if (calls.asking === 'cube double') turn.auto = false;
  });
  const theirs = $derived([view.roll, view.previous].find((roll) => roll && roll.seat !== me)?.steps ?? []);

  const won = $derived(view.phase === 'scored' && !table.settled ? table.sheet.rows.at(-1)?.flat() : undefined);

  /** What is being called across the table, and a line under it. */
  const [call, aside] = $derived.by(() => {
    const { phase, offer, roller, roll } = view;
    const [first, second] = view.opening;
    const declined = view.declined ? t.declined() : '';
    const starts = (seat: number) =>
      seat === table.seat ? t.youStart() : t.starts({ name: table.players[seat].name });
    if (phase === 'answer' || phase === 'doubled') {
      const seated = table.id && table.seat !== null;
      if (seated && !view.turn.includes(me)) return [t.offerMade()];
      return offer ? [t.givesUp(), t.offered(priced(offer, view))] : [t.doubled()];
    }
    if (phase === 'scored') return [];
    if (phase === 'roll' && table.previous?.phase === 'doubled') return [t.taken()];
    if (turn.unthrown || phase === 'cube' || (phase === 'roll' && table.previous?.phase === 'cube')) {
      const own = table.id && roller === table.seat;
      return [
        own ? kit.yourTurn() : t.toThrow({ name: table.players[roller!].name }),
        phase === 'cube' ? declined : '',
      ];
    }
    if (roll && turn.isOpening && !roll.steps.length) return [callOf(roll.dice), declined || starts(roll.seat)];
    if (roll) return [callOf(roll.dice), turn.stuck ? t.gele() : declined];
    if (!first) return [];
    return [first === second ? t.again() : starts(Number(second > first))];
  });
</script>

<Board {geometry} {turn} seat={me} {theirs} />
<Pointers moves={pointers(geometry, view.board[me], table.advice, turn.path)} radius={geometry.checker * 0.42} />
{#if view.cube && !view.cube.crawford}<Cube {geometry} {calls} cube={view.cube} />{/if}
{#if turn.roll}
  {#key `${view.deals} ${view.rolls - Number(turn.unthrown)}`}
    <Dice
      {geometry}
      mine={turn.roll.seat === me}
      dice={turn.dice}
      swap={turn.branches.length ? () => turn.swap() : undefined}
    />
  {/key}
{:else if !view.roll}
  {#key view}
    {#each view.opening as face, seat (seat)}<Dice {geometry} mine={seat === me} dice={[{ face }]} />{/each}
  {/key}
{/if}
{#each [1 - me, me] as seat, index (seat)}
  {const side = $derived(turn.board[seat])}
  <Seat {table} {seat} at={layout.seats[index]}>
    <Colour light={(seat === me) === settings.lightCheckers} />
    {settings.pips
      ? t.pips({ pips: side.reduce((pips, count, point) => pips + count * point, 0) })
      : side[OFF]
        ? t.off({ count: side[OFF] })
        : ''}
  </Seat>
{/each}
<div class="spot target" style:--x={layout.target.x} style:--y={layout.target.y}>
  <!-- It plays and confirms whole turns, so it lies far from the buttons that a thumb taps in a row. -->
  {#if view.race && table.id && table.seat !== null && view.phase !== 'scored'}
    <button
      class={['button small', { plain: !turn.auto }]}
      aria-pressed={turn.auto}
      onclick={() => (turn.auto = !turn.auto)}
    >
      {t.auto()}
    </button>
  {:else}
    {t.target({ target: inCase(Number(view.options.target), 'at') })}
    {#if view.cube?.crawford}<br />{t.crawford()}{/if}
  {/if}
</div>
<div class="spot call" role="status" style:--x={layout.call.x} style:--y={layout.call.y}>
  <p class={{ long: call && call.length > 13 }}>{call}</p>
  {#if view.roll && view.phase === 'move' && !turn.unthrown}<p class="spoken">{view.roll.dice.join('-')}</p>{/if}
  {#if aside}<p class="pill urgent">{aside}</p>{/if}
</div>
<Controls {table} {turn} {calls} box={layout.controls} />
{#if won}
  {const stake = $derived(won[0].code)}
  {const points = $derived(won.reduce((sum, item) => sum + item.points, 0))}
  <Shout
    at={geometry.at(geometry.u(BAR), geometry.breadth / 2)}
    words={view.offer ? t.given() : t.won({ stake })}
    aside={view.offer ? t.stake({ stake, points }) : `+${points}`}
  />
{/if}

<style>
  .target {
    color: var(--cream-soft);
    font-size: 14px;
    line-height: 1.2;
    text-align: center;
    white-space: nowrap;
  }
  .call {
    display: grid;
    justify-items: center;
    width: 160px;
    overflow-wrap: anywhere;
    text-align: center;
  }
  .call p:first-child {
    color: var(--ivory);
    font: 600 24px/1.15 var(--serif);
    text-shadow: 0 2px 4px #0007;
  }
  .call p.long {
    font-size: 17px;
  }
  .pill {
    padding-block: 0;
  }
</style>
