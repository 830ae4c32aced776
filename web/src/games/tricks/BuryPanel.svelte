<script lang="ts">
  import type { Picks } from '../../kit/hand.svelte';
  import type { Table } from '../../kit/table';
  import type { IhaleliView, UcBesSekizView } from '../../wire';
  import PickPanel from './PickPanel.svelte';
  import Slots from './Slots.svelte';
  import { t } from './texts';

  const { table, picks }: { table: Table<IhaleliView | UcBesSekizView>; picks: Picks } = $props();
  const { to_bury: count, kitty } = $derived(table.view);
  const hint = $derived(kitty.length ? t.kittyTaken() : t.kittyLater());
</script>

<PickPanel {table} {picks} {count} question={t.pickToBury({ count })} {hint} action={t.bury()}>
  <Slots cards={picks.cards} {count} />
</PickPanel>
