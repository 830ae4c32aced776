<script lang="ts">
  import { signed } from '../../../i18n';
  import { sum } from '../../../kit/sides';
  import type { Table } from '../../../kit/table';
  import type { OtuzbirView } from '../../../wire';
  import Count from '../Count.svelte';
  import Lives from './Lives.svelte';
  import { t } from './words';

  /** A seat's plate: its lives, or once its hand is shown, what that is worth and what it has cost. */
  const { table, seat }: { table: Table<OtuzbirView>; seat: number } = $props();
  const { view } = $derived(table);
  const mode = $derived(String(view.options.mode));
  const written = $derived(view.phase === 'scored' && mode !== 'single' ? sum(table.sheet.rows.at(-1)![seat]) : 0);
</script>

{#if !view.playing.includes(seat)}
  {t.out()}
{:else if view.shown[seat].length}
  <b>{t.value({ value: view.values[seat] })}</b>
  {#if written}<strong class={{ lost: written > 0 === view.lowest_wins }}>{signed(written, true)}</strong>{/if}
{:else if mode === 'single'}
  <Count count={view.hand_sizes[seat]} />
{:else}
  <Lives left={view.lives[seat]} full={view.full_lives} {mode} />
{/if}

<style>
  strong {
    padding: 1px 6px;
    border-radius: 6px;
    background: var(--baize);
    color: var(--ivory);
  }
  .lost {
    background: var(--tea);
  }
</style>
