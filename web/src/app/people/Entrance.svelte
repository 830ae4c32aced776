<script lang="ts">
  import Choice from '../../kit/Choice.svelte';
  import { call } from '../api';
  import NicknameField from '../parts/NicknameField.svelte';
  import { go } from '../route.svelte';
  import { introduce, refreshVisit, salon } from '../salon.svelte';
  import { t as app } from '../texts';
  import { reassure } from '../toast.svelte';
  import Form from './Form.svelte';
  import Password from './Password.svelte';
  import { t } from './texts';

  /** For one who is not signed in as a member. A guest most likely wants to become one, and a stranger is one already. */
  let joining = $state(salon.visit.me !== null);
  let [nickname, password] = $state(['', '']);

  async function join() {
    if (!salon.visit.me) await introduce(nickname);
    await call('PUT', '/me/password', { password });
    reassure(t.joined());
  }

  async function signIn() {
    await call('POST', '/sessions', { nickname, password });
    await refreshVisit();
    go('/');
  }
</script>

<Choice
  label={t.membership()}
  values={[false, true]}
  word={(joining) => (joining ? t.signUp() : app.signIn())}
  bind:value={joining}
/>
<Form button={joining ? t.signUp() : app.signIn()} action={joining ? join : signIn} main>
  {#if !joining || !salon.visit.me}<NicknameField bind:value={nickname} />{/if}
  <Password label={t.password()} fresh={joining} bind:value={password} />
</Form>
<p class="note">{joining ? t.signUpHint() : t.forgotten()}</p>
