<script lang="ts">
  import type { ClubDesk } from '../../wire';
  import { request } from '../api';
  import Confirm from '../parts/Confirm.svelte';
  import Copyable from '../parts/Copyable.svelte';
  import LocalOnly from '../parts/LocalOnly.svelte';
  import { fullLink, local } from '../parts/links';
  import { refreshVisit, salon } from '../salon.svelte';
  import { attempt } from '../toast.svelte';
  import { t } from './texts';

  /** The one invitation that works again and again. */
  let { desk = $bindable() }: { desk: ClubDesk } = $props();
  let revoking = $state(false);
  /** So that the browser does not show the last link's picture. */
  let issue = $state(0);

  async function want(wanted: boolean) {
    desk = await request<ClubDesk>('PUT', '/desk/club/link', { wanted });
    issue++;
  }

  const guardDoor = () => attempt(() => request('PUT', '/desk/door', { entry: 'invitation' }).then(refreshVisit));
</script>

<div class="beside">
  <p class="note">{t.linkHint()}</p>
  {#if desk.link}<img src="/api/desk/club/qr.svg?local={local}&issue={issue}" alt={t.qr()} />{/if}
</div>
{#if desk.link}
  <Copyable label={t.link()} value={fullLink(desk.link)} />
  <LocalOnly />
  {#if salon.visit.entry !== 'invitation'}
    <p role="note">{t.door({ entry: salon.visit.entry })}</p>
    <button class="button plain" onclick={guardDoor}>{t.byLinkOnly()}</button>
  {/if}
  <button class="button plain" onclick={() => (revoking = true)}>{t.revoke()}</button>
{:else}
  <button class="button plain" onclick={() => attempt(() => want(true))}>{t.makeLink()}</button>
{/if}

{#if revoking}
  <Confirm label={t.revoke()} warning={t.revokeHint()} action={() => want(false)} onclose={() => (revoking = false)} />
{/if}

<style>
  img {
    flex: none;
    width: 112px;
    height: 112px;
    border-radius: 8px;
    background: white;
  }
</style>
