<script lang="ts">
  import Dialog from '../../kit/Dialog.svelte';
  import type { Link } from '../../wire';
  import { request } from '../api';
  import Copyable from '../parts/Copyable.svelte';
  import { attempt } from '../toast.svelte';
  import { fullLink } from '../parts/links';
  import { t } from './texts';

  /** A guest's way to another browser: a link to open there, or its code to type. */
  let link = $state<Link>();
  const code = $derived(link?.path.split('/').at(-1)!.match(/.{4}/g)!.join('-'));

  const issue = () => attempt(async () => (link = await request<Link>('POST', '/me/carry')));
</script>

<button class="button plain" onclick={issue}>{t.carry()}</button>
<p class="note">{t.carryWhy()}</p>

{#if link}
  <Dialog title={t.carry()} onclose={() => (link = undefined)}>
    <p>{t.carryHint()}</p>
    <p class="code" lang="en">{code}</p>
    <Copyable label={t.carryLink()} value={fullLink(link.path)} />
    <p class="note">{t.carryWarning()}</p>
  </Dialog>
{/if}

<style>
  .code {
    color: var(--tea);
    font: 600 28px/1.2 var(--serif);
    text-align: center;
    text-transform: uppercase;
  }
</style>
