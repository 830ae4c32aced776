<script lang="ts">
  import { onMount } from 'svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import type { PersonInfo } from '../../wire';
  import { request } from '../api';
  import Confirm from '../parts/Confirm.svelte';
  import Copyable from '../parts/Copyable.svelte';
  import Field from '../parts/Field.svelte';
  import { attempt } from '../toast.svelte';
  import Form from './Form.svelte';
  import { t } from './texts';

  let programs = $state<PersonInfo[]>([]);
  let name = $state('');
  let issued = $state<{ token: string; nickname: string }>();
  let doomed = $state<{ id: string; nickname: string }>();

  const refresh = async () => (programs = await request('GET', '/me/bots'));
  onMount(() => void attempt(refresh));

  async function issue(nickname: string) {
    issued = await request('POST', '/me/bots', { nickname });
    name = '';
    await refresh();
  }

  const remove = () => request('DELETE', `/me/bots/${doomed!.id}`).then(refresh);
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
  <Field label={t.programName()} bind:value={name} maxlength={20} autocomplete="off" />
</Form>

{#if doomed}
  <Confirm
    label={t.deleteProgram()}
    warning={t.deleteProgramHint({ name: doomed.nickname })}
    action={remove}
    onclose={() => (doomed = undefined)}
  />
{/if}
{#if issued}
  <Dialog title={issued.nickname} onclose={() => (issued = undefined)}>
    <p>{t.tokenHint()}</p>
    <Copyable label={t.token()} value={issued.token} />
  </Dialog>
{/if}
