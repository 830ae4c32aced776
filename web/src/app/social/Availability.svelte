<script lang="ts">
  import { settings } from '../../storage/settings.svelte';
  import Switch from '../../kit/Switch.svelte';
  import type { Availability } from '../../wire';
  import { request } from '../api';
  import { salon } from '../salon.svelte';
  import { attempt } from '../toast.svelte';
  import { canPush, isSubscribed, subscribe, unsubscribe } from './push';
  import { t } from './texts';

  const { notifyOnly }: { notifyOnly?: boolean } = $props();
  const me = salon.visit.me!.id;
  const on = $state({ hidden: false, notified: false });
  let key = $state('');

  void attempt(async () => {
    const [{ hidden, push_key }, notified] = await Promise.all([
      request<Availability>('GET', '/me/availability'),
      isSubscribed(me),
    ]);
    [on.hidden, on.notified, key] = [hidden, notified, push_key];
  });

  /** The switch moves at once, and goes back if the change is refused. */
  async function flip(name: keyof typeof on, wanted: boolean, change: () => Promise<unknown>) {
    on[name] = wanted;
    if (!(await attempt(() => change().then(() => true)))) on[name] = !wanted;
  }

  const hide = (wanted: boolean) => flip('hidden', wanted, () => request('PUT', '/me/hidden', { wanted }));
  const notify = (wanted: boolean) =>
    flip('notified', wanted, () => (wanted ? subscribe(me, key, settings.language) : unsubscribe()));
</script>

<fieldset class="stack" disabled={!key}>
  {#if !notifyOnly}<Switch label={t.hide()} hint={t.hideHint()} bind:on={() => on.hidden, hide} />{/if}
  {#if canPush}
    <Switch label={t.notify()} hint={t.notifyHint()} bind:on={() => on.notified, notify} />
  {:else if !notifyOnly}
    <p class="note">{t.noPush()}</p>
  {/if}
</fieldset>

<style>
  fieldset {
    margin: 0;
    padding: 0;
    border: 0;
  }
</style>
