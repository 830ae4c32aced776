<script lang="ts">
  import Choice from '../../kit/Choice.svelte';
  import { request } from '../api';
  import Field from '../parts/Field.svelte';
  import NicknameField from '../parts/NicknameField.svelte';
  import { go } from '../route.svelte';
  import { introduce, refreshVisit, salon } from '../salon.svelte';
  import { t as app } from '../texts';
  import { showSuccess } from '../toast.svelte';
  import Form from './Form.svelte';
  import SwitchAccountForm from './SwitchAccountForm.svelte';
  import Password from './Password.svelte';
  import { t } from './texts';

  const WAYS = { signIn: app.signIn, join: t.signUp, code: t.haveCode };
  /** For one who is not signed in as a member. A guest most likely wants to become one, and a stranger is one already. */
  let way = $state<keyof typeof WAYS>(salon.visit.me ? 'join' : 'signIn');
  let [nickname, password, code] = $state(['', '', '']);
  /** Whoever came here in order to organise an event goes on to do so. */
  const next = location.search === '?organise' ? '/organise' : undefined;

  async function join() {
    if (!salon.visit.me) await introduce(nickname);
    await request('PUT', '/me/password', { password });
    showSuccess(t.joined());
    if (next) go(next);
  }

  async function signIn() {
    await request('POST', '/sessions', { nickname, password });
    await refreshVisit();
    go(next ?? '/');
  }

  /** The whole link may be pasted in place of its code. */
  async function useCode() {
    const link = code
      .split('/')
      .at(-1)!
      .replace(/[^a-z0-9]/gi, '');
    await request('POST', '/links', { link });
    go(`/carry/${link}`);
  }
</script>

<Choice
  label={t.membership()}
  values={['signIn', 'join', 'code'] as const}
  word={(way) => WAYS[way]()}
  bind:value={way}
/>
{#if way === 'join'}
  <Form button={t.signUp()} action={join} main>
    {#if !salon.visit.me}<NicknameField bind:value={nickname} />{/if}
    <Password label={t.password()} fresh bind:value={password} />
  </Form>
  <p class="note">{t.signUpHint()}</p>
{:else if way === 'signIn'}
  <SwitchAccountForm button={app.signIn()} action={signIn} main>
    <NicknameField bind:value={nickname} />
    <Password label={t.password()} bind:value={password} />
  </SwitchAccountForm>
  <p class="note">{t.forgotten()}</p>
{:else}
  <Form button={t.goOn()} action={useCode} main>
    <Field label={t.code()} bind:value={code} maxlength={200} autocapitalize="characters" autocomplete="off" />
  </Form>
  <p class="note">{t.codeHint()}</p>
{/if}
