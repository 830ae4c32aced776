<script lang="ts">
  import Dialog from '../../kit/Dialog.svelte';
  import Icon from '../../kit/Icon.svelte';
  import type { RulesProps } from '../../kit/table';
  import { t } from '../texts';
  import Rules from './Rules.svelte';

  const table: RulesProps & { game: string } = $props();
  let open = $state(false);
</script>

<button class="button plain" type="button" onclick={() => (open = true)}><Icon name="help" />{t.howToPlay()}</button>
{#if open}
  <Dialog title={t.howToPlay()} onclose={() => (open = false)} wide><Rules {...table} /></Dialog>
{/if}
