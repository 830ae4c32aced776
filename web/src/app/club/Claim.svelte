<script lang="ts">
  import Choice from '../../kit/Choice.svelte';
  import type { NameOffer } from '../../wire';
  import { request } from '../api';
  import Fetched from '../parts/Fetched.svelte';
  import Page from '../parts/Page.svelte';
  import SwitchAccountForm from '../people/SwitchAccountForm.svelte';
  import Password from '../people/Password.svelte';
  import { t as people } from '../people/texts';
  import { go } from '../route.svelte';
  import { refreshVisit, salon, salonName } from '../salon.svelte';
  import { t as app } from '../texts';
  import { t } from './texts';

  /** The far end of a listed member's link. Only a tap uses it, since chat programs open a link to draw its preview. */
  const { name: link }: { name: string } = $props();
  const { me } = $derived(salon.visit);
  /** Whether whoever is signed in here is the name's owner. It is never assumed: the host may be trying the link. */
  let same = $state<boolean>();
  let password = $state('');

  async function enter(path: string, body: object) {
    await request('POST', path, { ...body, password });
    await refreshVisit();
    go('/');
  }
</script>

<Fetched answer={request<NameOffer>('POST', '/claims/look', { link })}>
  {#snippet children({ name, state })}
    <Page title={t.welcome()}>
      {#if state === 'yours'}
        <p>{t.yours()}</p>
        <a class="button" href="/">{app.home()}</a>
      {:else if state === 'claimed'}
        <p>{t.gone({ name })}</p>
        <SwitchAccountForm main button={app.signIn()} action={() => enter('/sessions', { nickname: name })}>
          <Password label={people.password()} bind:value={password} />
        </SwitchAccountForm>
      {:else}
        <h2>{t.keptForYou({ salon: salonName(), name })}</h2>
        {#if me}
          <Choice
            label={t.signedInAs({ name: me.nickname })}
            values={[true, false]}
            word={(same) => t.same({ same: Boolean(same) })}
            bind:value={same}
          />
        {/if}
        {#if !me || same !== undefined}
          <SwitchAccountForm
            main
            button={t.claim()}
            action={() => enter('/claims', { link, keep_account: Boolean(same) })}
            to={same ? me?.id : undefined}
          >
            {#if same}<p>{t.keepsHistory({ name })}</p>{/if}
            {#if !(same && me?.member)}
              <p>{t.passwordHint()}</p>
              <input hidden autocomplete="username" value={name} />
              <Password label={people.password()} fresh bind:value={password} />
            {/if}
          </SwitchAccountForm>
        {/if}
      {/if}
    </Page>
  {/snippet}
</Fetched>
