<script lang="ts">
  import Icon from '../../kit/Icon.svelte';
  import type { LiveTable } from '../live.svelte';
  import { t as app } from '../texts';
  import TalkDialog from './TalkDialog.svelte';
  import { t } from './texts';

  const { table, look, labelled = false }: { table: LiveTable; look?: string; labelled?: boolean } = $props();
  const { talk } = $derived(table);
  let open = $state(false);

  $effect(() => {
    if (open && talk.unread) talk.unread = 0;
  });
</script>

<button class={look} onclick={() => (open = true)}>
  <Icon name="talk" /><span class={{ spoken: !labelled }}>{app.talk()}</span>
  {#if talk.unread}<b aria-hidden="true" title={t.unread({ count: talk.unread })}>{talk.unread}</b>{/if}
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
    background: var(--brass);
    color: var(--ink);
    font-size: 11px;
    line-height: 16px;
  }
</style>
