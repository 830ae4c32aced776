<script lang="ts">
  import Dialog from '../../kit/Dialog.svelte';
  import type { Visit } from '../../wire';
  import { request } from '../api';
  import { salon } from '../salon.svelte';
  import type { LiveTable } from '../table/live.svelte';
  import { attempt, showSuccess } from '../toast.svelte';
  import { t } from './texts';

  /** What can be done about another person. */
  const { table, person, name, onclose }: { table: LiveTable; person: string; name: string; onclose: () => void } =
    $props();
  const { talk } = $derived(table);
  const muted = $derived(talk.muted.includes(person));
  const blocked = $derived(salon.visit.blocked.some(({ id }) => id === person));
  let reason = $state('');

  async function block() {
    salon.visit = await request<Visit>('PUT', `/me/blocks/${person}`, { wanted: !blocked });
    talk.reconnect();
  }

  async function report() {
    await table.ask('POST', '/reports', { person, reason });
    showSuccess(t.reported());
    onclose();
  }
</script>

<Dialog title={name} {onclose}>
  <div class="buttons">
    <a class="button plain" href="/p/{person}" target="_blank">{t.profile()}</a>
    <button
      class="button plain"
      onclick={() => (talk.muted = muted ? talk.muted.filter((id) => id !== person) : [...talk.muted, person])}
    >
      {t.mute({ on: muted })}
    </button>
    {#if salon.visit.me}<button class="button plain" onclick={() => attempt(block)}>
        {t.block({ on: blocked })}
      </button>{/if}
  </div>
  <p class="note">{t.blockHint()}</p>
  {#if salon.visit.me}
    <hr />
    <input class="field" bind:value={reason} aria-label={t.reason()} placeholder={t.reason()} maxlength="200" />
    <button class="button" onclick={() => attempt(report)}>{t.report()}</button>
  {/if}
</Dialog>
