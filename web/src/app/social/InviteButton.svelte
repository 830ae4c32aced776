<script lang="ts">
  import Dialog from '../../kit/Dialog.svelte';
  import type { TableInfo } from '../../wire';
  import { attempt } from '../toast.svelte';
  import { invite, invited } from './inviting';
  import { news } from './news.svelte';
  import People from './People.svelte';
  import { t } from './texts';

  const { table }: { table: TableInfo } = $props();
  const { code, chairs } = $derived(table);
  let open = $state(false);

  $effect(() => {
    if (!chairs.includes(null)) open = false;
    for (const chair of chairs) invited.delete(`${code} ${chair?.person}`);
  });
</script>

<button class="button plain" disabled={!chairs.includes(null)} onclick={() => (open = true)}>
  {t.inviteFromSalon()}
</button>

{#if open}
  <Dialog title={t.inviteFromSalon()} onclose={() => (open = false)}>
    <People>
      {#snippet action(person)}
        {#if chairs.some((chair) => chair?.person === person.id)}
          <span class="note">{t.seated()}</span>
        {:else if news.declined.includes(`${code} ${person.nickname}`)}
          <span class="note">{t.saidNo()}</span>
        {:else}
          {const asked = $derived(invited.has(`${code} ${person.id}`))}
          {const word = $derived(asked ? t.invited() : t.invite())}
          <button
            class={['button small', { plain: asked }]}
            aria-label="{word}: {person.nickname}"
            onclick={() => attempt(() => invite(code, person))}
          >
            {word}
          </button>
        {/if}
      {/snippet}
    </People>
  </Dialog>
{/if}
