<script lang="ts" module>
  import type { Beat } from '../../../kit/table';
  import type { KingView } from '../../../wire';
  import { proclaimed, trickBeat } from '../beat';

  export * from '../family';
  export { narrateKing as narrate } from '../narration';
  export { default as Recap } from './Recap.svelte';

  export function beat(previous: KingView, view: KingView): Beat {
    return view.contract && !previous.contract ? proclaimed(previous) : trickBeat(previous, view);
  }
</script>

<script lang="ts">
  import { signed } from '../../../i18n';
  import type { TableProps } from '../../../kit/table';
  import CornerButton from '../CornerButton.svelte';
  import Penalties from '../Penalties.svelte';
  import Tally from '../Tally.svelte';
  import { gathered } from '../trick';
  import TrickTable from '../TrickTable.svelte';
  import ChoicePanel from './ChoicePanel.svelte';
  import Grid from './Grid.svelte';
  import Marks from './Marks.svelte';
  import { t } from './texts';

  const { table, stage }: TableProps<KingView> = $props();
  const { view } = $derived(table);
  const { taken, points, penalty_cards } = $derived(gathered(table));
  const name = $derived(view.contract ? t.game({ game: view.contract }) : undefined);
  const by = $derived(table.players[view.chooser].name);
  /** The game is called out all through the first trick. */
  const called = $derived(view.trick && !view.tricks.length && table.seat !== view.chooser);
</script>

{#snippet panel()}
  {#if table.legal.length}<ChoicePanel {table} />{:else}<Grid {table} />{/if}
{/snippet}

<TrickTable
  {table}
  {stage}
  prompt={called ? t.chose({ name: by, game: name! }) : undefined}
  named={name ? { by, game: name } : undefined}
  panel={view.phase === 'choose' ? panel : undefined}
>
  {#snippet corner()}
    <CornerButton label={name} suit={view.trump} title={t.choices()}><Grid {table} /></CornerButton>
  {/snippet}
  {#snippet state(seat)}
    {#if !view.contract}
      <Marks {view} {seat} />
    {:else if view.trump}
      <Tally taken={taken[seat]} named={seat === view.chooser ? view.trump : null} />
    {:else}
      <b>{signed(points[seat])}</b>
      {t.points()}
      <Penalties cards={penalty_cards[seat]} alike={view.contract === 'kupa_almaz'} />
    {/if}
  {/snippet}
</TrickTable>
