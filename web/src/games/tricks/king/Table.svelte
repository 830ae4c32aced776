<script lang="ts" module>
  export { say } from '../advice';
  export { narrateKing as narrate } from '../narration';
  export { tips } from '../tips';
  export { refusals } from '../texts';
  export { trickBeat as beat } from '../trick';
  export { default as Recap } from './Recap.svelte';
</script>

<script lang="ts">
  import { signed } from '../../../i18n';
  import type { TableProps } from '../../../kit/table';
  import type { KingView } from '../../../wire';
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
  /** The game is called out all through the first trick. */
  const called = $derived(name && !view.tricks.length && table.seat !== view.chooser);
</script>

{#snippet panel()}
  {#if table.legal.length}<ChoicePanel {table} />{:else}<Grid {table} />{/if}
{/snippet}

<TrickTable
  {table}
  {stage}
  prompt={called ? t.chose({ name: table.players[view.chooser].name, game: name! }) : undefined}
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
      <Penalties cards={penalty_cards[seat]} alike={view.contract === 'kupa_almaz'} />
    {/if}
  {/snippet}
</TrickTable>
