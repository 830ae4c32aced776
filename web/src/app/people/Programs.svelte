<script lang="ts">
  import { onMount } from 'svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import type { PersonInfo } from '../../wire';
  import { call } from '../api';
  import { attempt } from '../toast.svelte';
  import Form from './Form.svelte';
  import { t } from './texts';

  let programs = $state<PersonInfo[]>([]);
  let name = $state('');
  let issued = $state<{ token: string; nickname: string }>();
  let doomed = $state<{ id: string; nickname: string }>();

  const refresh = async () => (programs = await call('GET', '/me/bots'));
  onMount(() => void attempt(refresh));

  async function issue(nickname: string) {
    issued = await call('POST', '/me/bots', { nickname });
    name = '';
    await refresh();
  }

  async function remove() {
    await call('DELETE', `/me/bots/${doomed!.id}`);
    doomed = undefined;
    await refresh();
  }
</script>

<h2>{t.programs()}</h2>
<p class="note">{t.programsHint()}</p>
{#if programs.length}
  <ul class="rows">
    {#each programs as { id, nickname } (id)}
      <li>
        <bdi class="clipped">{nickname}</bdi>
        <button class="button plain small" onclick={() => attempt(() => issue(nickname))}>{t.newToken()}</button>
        <button class="button plain small" onclick={() => (doomed = { id, nickname })}>{t.deleteProgram()}</button>
      </li>
    {/each}
  </ul>
{/if}
<Form button={t.makeProgram()} action={() => issue(name)}>
  <label>
    <b>{t.programName()}</b>
    <input class="field" bind:value={name} required maxlength="20" autocomplete="off" spellcheck="false" />
  </label>
</Form>

{#if doomed}
  <Dialog title={doomed.nickname} onclose={() => (doomed = undefined)}>
    <Form button={t.deleteProgram()} action={remove}><p>{t.deleteProgramHint()}</p></Form>
  </Dialog>
{/if}
{#if issued}
  <Dialog title={issued.nickname} onclose={() => (issued = undefined)}>
    <label>
      {t.tokenHint()}
      <input class="field" readonly value={issued.token} onfocus={(event) => event.currentTarget.select()} />
    </label>
  </Dialog>
{/if}
