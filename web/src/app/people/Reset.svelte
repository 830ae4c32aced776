<script lang="ts">
  import type { PersonInfo } from '../../wire';
  import { request } from '../api';
  import Fetched from '../parts/Fetched.svelte';
  import Page from '../parts/Page.svelte';
  import { go } from '../route.svelte';
  import SwitchAccountForm from './SwitchAccountForm.svelte';
  import Password from './Password.svelte';
  import { t } from './texts';

  const { name: link }: { name: string } = $props();
  let password = $state('');

  const reset = () => request('POST', '/resets', { link, password }).then(() => go('/account'));
</script>

<Fetched answer={request<PersonInfo>('POST', '/links', { link })}>
  {#snippet children({ id, nickname })}
    <Page title={t.newPassword()}>
      <p>{t.resetHint({ name: nickname })}</p>
      <SwitchAccountForm main button={t.setPassword()} action={reset} to={id}>
        <Password label={t.password()} fresh bind:value={password} />
      </SwitchAccountForm>
    </Page>
  {/snippet}
</Fetched>
