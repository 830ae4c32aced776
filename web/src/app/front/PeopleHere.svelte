<script lang="ts">
  import { settings } from '../../storage/settings.svelte';
  import { fetchPart } from '../api';
  import { news, showsPeople } from '../social/news.svelte';
  import type WhoIsHere from '../social/WhoIsHere.svelte';
  import { t } from '../texts';
  import { attempt } from '../toast.svelte';

  const NAMED = 3;
  const { count, partners, here } = $derived(news.people ?? { count: 0, partners: [], here: [] });
  const names = $derived([...partners, ...here].filter((each) => each.here).map(({ nickname }) => nickname));
  const words = $derived.by(() => {
    const named = names.slice(0, NAMED);
    if (!named.length) return t.howManyHere({ count });
    const rest = count > named.length ? [t.others({ count: count - named.length })] : [];
    return t.whoIsHere({ names: new Intl.ListFormat(settings.language).format([...named, ...rest]) });
  });
  let Shown = $state.raw<typeof WhoIsHere>();

  const open = () => attempt(async () => (Shown = (await fetchPart(import('../social/WhoIsHere.svelte'))).default));
</script>

<div {@attach showsPeople}>
  {#if news.people}
    <button class={['pill clipped', { lively: count }]} aria-haspopup="dialog" onclick={open}>
      {words}
    </button>
  {/if}
</div>
{#if Shown}<Shown onclose={() => (Shown = undefined)} />{/if}

<style>
  div {
    height: 34px;
    margin-top: 8px;
    text-align: center;
  }
  button {
    max-width: 100%;
    height: 34px;
    background: #0005;
    color: var(--cream-soft);
  }
  .lively {
    color: var(--ivory);
  }
  .lively::before {
    display: inline-block;
    width: 8px;
    height: 8px;
    margin: 0 7px 1px 0;
    border-radius: 50%;
    background: #6fd39a;
    content: '';
  }
  @media (orientation: landscape) and (max-height: 500px) {
    div,
    button {
      height: 26px;
      margin-top: 1px;
      padding-block: 0;
    }
  }
</style>
