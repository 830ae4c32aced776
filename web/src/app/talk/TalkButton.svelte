<script lang="ts">
  import Icon from '../../kit/Icon.svelte';
  import type { LiveTable } from '../table/live.svelte';
  import { t } from '../texts';
  import TalkDialog from './TalkDialog.svelte';

  const { table, look }: { table: LiveTable; look?: string } = $props();
  const { talk } = $derived(table);
  let open = $state(false);

  $effect(() => {
    if (open && talk.unread) talk.unread = 0;
  });
</script>

<button class={look} onclick={() => (open = true)}>
  <Icon name="talk" />{t.talk()}
  {#if talk.unread}<b aria-hidden="true">{talk.unread}</b>{/if}
</button>
{#if open}<TalkDialog {table} onclose={() => (open = false)} />{/if}

<style>
  button {
    position: relative;
  }
  b {
    position: absolute;
    top: 3px;
    right: 2px;
    min-width: 16px;
    border-radius: 8px;
    background: var(--badge, var(--brass));
    color: var(--ink);
    font-size: 11px;
    line-height: 16px;
  }
</style>
