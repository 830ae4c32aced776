<script lang="ts">
  import { request } from '../api';
  import Confirm from '../parts/Confirm.svelte';
  import NicknameField from '../parts/NicknameField.svelte';
  import Page from '../parts/Page.svelte';
  import { go } from '../route.svelte';
  import { introduce, refreshVisit, salon } from '../salon.svelte';
  import Availability from '../social/Availability.svelte';
  import { attempt, showSuccess } from '../toast.svelte';
  import TransferButton from './TransferButton.svelte';
  import SignIn from './SignIn.svelte';
  import Form from './Form.svelte';
  import SwitchAccountForm from './SwitchAccountForm.svelte';
  import Password from './Password.svelte';
  import Programs from './Programs.svelte';
  import { t } from './texts';

  const { me, blocked } = $derived(salon.visit);
  let nickname = $derived(me?.nickname ?? '');
  let [password, current] = $state(['', '']);
  let deleting = $state(false);

  async function changePassword() {
    await request('PUT', '/me/password', { password, current });
    [password, current] = ['', ''];
    showSuccess(t.saved());
  }

  async function depart(path: string, body?: object) {
    await request('DELETE', path, body);
    await refreshVisit();
    go('/');
  }

  const unblock = (id: string) =>
    attempt(() => request('PUT', `/me/blocks/${id}`, { wanted: false }).then(refreshVisit));
</script>

<Page title={t.account()}>
  {#if me}
    <div class="buttons">
      <a class="button plain" href="/p/{me.id}">{t.profile()}</a>
      {#if me.host}<a class="button plain" href="/desk">{t.desk()}</a>{/if}
      <SwitchAccountForm button={t.signOut()} action={() => depart('/sessions')} />
    </div>
    <Form button={t.rename()} action={() => introduce(nickname).then(() => showSuccess(t.renamed()))}>
      <NicknameField bind:value={nickname} />
    </Form>
    <hr />
    {#key me.id}<Availability />{/key}
    <hr />
  {/if}
  {#if me?.member}
    <Form button={t.changePassword()} action={changePassword}>
      <Password label={t.currentPassword()} bind:value={current} />
      <Password label={t.newPassword()} fresh bind:value={password} />
    </Form>
    <hr />
    <Programs />
  {:else}
    <SignIn />
    {#if me}
      <hr />
      <TransferButton />
    {/if}
  {/if}
  {#if blocked.length}
    <hr />
    <h2>{t.blocked()}</h2>
    <ul class="rows">
      {#each blocked as { id, nickname } (id)}
        <li>
          <bdi>{nickname}</bdi><button class="button plain small" onclick={() => unblock(id)}>{t.unblock()}</button>
        </li>
      {/each}
    </ul>
  {/if}
  {#if me}
    <hr />
    <div class="buttons">
      <a class="button plain small" href="/api/me/export" download="kahvehane.json">{t.export()}</a>
      <button class="button plain small" onclick={() => (deleting = true)}>{t.delete()}</button>
    </div>
  {/if}
</Page>

{#if deleting}
  <Confirm
    label={t.delete()}
    warning={t.deleteHint()}
    action={() => depart('/me', { password: current })}
    onclose={() => (deleting = false)}
  >
    {#if me?.member}<Password label={t.password()} bind:value={current} />{/if}
  </Confirm>
{/if}
