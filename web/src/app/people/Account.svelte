<script lang="ts">
  import Dialog from '../../kit/Dialog.svelte';
  import { call } from '../api';
  import NicknameField from '../NicknameField.svelte';
  import Page from '../Page.svelte';
  import { go } from '../route.svelte';
  import { introduce, refreshVisit, salon } from '../salon.svelte';
  import { t as app } from '../texts';
  import { attempt, tell } from '../toast.svelte';
  import Form from './Form.svelte';
  import Password from './Password.svelte';
  import Programs from './Programs.svelte';
  import { t } from './texts';

  const { me, blocked } = $derived(salon.visit);
  let nickname = $derived(me?.nickname ?? '');
  let [password, current, otherName, otherPassword] = $state(['', '', '', '']);
  let deleting = $state(false);

  async function setPassword() {
    if (!me?.member) await introduce(nickname);
    await call('PUT', '/me/password', { password, current });
    [password, current] = ['', ''];
    tell(t.saved());
  }

  const leaving = (method: string, path: string, body?: object) =>
    call(method, path, body)
      .then(refreshVisit)
      .then(() => go('/'));
</script>

<Page title={t.account()}>
  {#if me}
    <div class="buttons">
      <a class="button plain" href="/p/{me.id}">{t.profile()}</a>
      {#if me.host}<a class="button plain" href="/desk">{t.desk()}</a>{/if}
      {#if me.member}<button class="button plain" onclick={() => attempt(() => leaving('DELETE', '/sessions'))}>
          {t.signOut()}
        </button>{/if}
    </div>
    <Form button={t.rename()} action={() => introduce(nickname).then(() => tell(t.renamed()))}>
      <NicknameField bind:value={nickname} />
    </Form>
  {/if}
  {#if me?.member}
    <Form button={t.changePassword()} action={setPassword}>
      <Password label={t.currentPassword()} bind:value={current} />
      <Password label={t.newPassword()} fresh bind:value={password} />
    </Form>
    <Programs />
  {:else}
    <h2>{t.signUp()}</h2>
    <p class="note">{t.signUpHint()}</p>
    <Form button={t.signUp()} action={setPassword}>
      {#if !me}<NicknameField bind:value={nickname} />{/if}
      <Password label={t.password()} fresh bind:value={password} />
    </Form>
    <h2>{t.otherAccount()}</h2>
    <Form
      button={app.signIn()}
      action={() => leaving('POST', '/sessions', { nickname: otherName, password: otherPassword })}
    >
      <NicknameField bind:value={otherName} />
      <Password label={t.password()} bind:value={otherPassword} />
    </Form>
    <p class="note">{t.forgotten()}</p>
  {/if}
  {#if blocked.length}
    <h2>{t.blocked()}</h2>
    <ul class="rows">
      {#each blocked as { id, nickname } (id)}
        <li>
          <bdi>{nickname}</bdi>
          <button
            class="button plain small"
            onclick={() => attempt(() => call('PUT', `/me/blocks/${id}`, { wanted: false }).then(refreshVisit))}
          >
            {t.unblock()}
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  {#if me}
    <div class="buttons">
      <a class="button plain" href="/api/me/export" download="kahvehane.json">{t.export()}</a>
      <button class="button plain" onclick={() => (deleting = true)}>{t.delete()}</button>
    </div>
  {/if}
</Page>

{#if deleting}
  <Dialog title={t.delete()} onclose={() => (deleting = false)}>
    <Form button={t.delete()} action={() => leaving('DELETE', '/me', { password: current })}>
      <p>{t.deleteHint()}</p>
      {#if me?.member}<Password label={t.password()} bind:value={current} />{/if}
    </Form>
  </Dialog>
{/if}
