<script lang="ts">
  import Dialog from '../../kit/Dialog.svelte';
  import { request } from '../api';
  import { refreshVisit, salon } from '../salon.svelte';
  import { t as app } from '../texts';
  import { attempt } from '../toast.svelte';
  import Form from './Form.svelte';
  import Password from './Password.svelte';
  import { t } from './texts';

  /** Before an `action` that takes this browser from a guest: what they would lose, and a password to keep it by. */
  const { action, onclose }: { action: () => Promise<unknown>; onclose: () => void } = $props();
  const name = salon.visit.me!.nickname;
  let password = $state('');

  async function keepAndProceed() {
    await request('PUT', '/me/password', { password });
    await refreshVisit();
    await proceed();
  }

  /** The action's own refusal is about the page behind. */
  async function proceed() {
    const going = action();
    onclose();
    await going;
  }
</script>

<Dialog title={t.guestHere({ name })} {onclose}>
  <p>{t.guestLoss({ name })}</p>
  {#if salon.visit.tables.length}<p>{t.tablesLoss({ count: salon.visit.tables.length })}</p>{/if}
  {#if salon.visit.entry !== 'closed'}
    <Form main button={t.keepAndGo()} action={keepAndProceed}>
      <Password label={t.passwordFor({ name })} fresh bind:value={password} />
    </Form>
  {/if}
  {#snippet footer()}
    <button class="button plain" onclick={onclose}>{app.cancel()}</button>
    <button class="button plain" onclick={() => attempt(proceed)}>{t.goAnyway()}</button>
  {/snippet}
</Dialog>
