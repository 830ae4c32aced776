<script lang="ts">
  import Dialog from '../../kit/Dialog.svelte';
  import { inWords } from '../api';
  import { t } from '../texts';
  import type { LiveTable } from './live.svelte';

  /** The form for another game, fetched only when it is asked for. */
  const { table, onclose }: { table: LiveTable; onclose: () => void } = $props();
</script>

{#await import('../setup/AnotherGame.svelte') then { default: AnotherGame }}
  <AnotherGame {table} {onclose} />
{:catch}
  <Dialog title={t.anotherGame()} {onclose}><p>{inWords('offline')}</p></Dialog>
{/await}
