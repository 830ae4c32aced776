<script lang="ts">
  import Dialog from '../../kit/Dialog.svelte';
  import type { ClubDesk, ListedMember } from '../../wire';
  import { request } from '../api';
  import Confirm from '../parts/Confirm.svelte';
  import Copyable from '../parts/Copyable.svelte';
  import { fullLink, local } from '../parts/links';
  import Pager from '../people/Pager.svelte';
  import { t } from './texts';

  let { desk = $bindable() }: { desk: ClubDesk } = $props();
  const SIZE = 20;
  let [search, turnedTo] = $state(['', 1]);
  let [sharing, striking] = $state<(ListedMember | undefined)[]>([undefined, undefined]);

  const plain = (name: string) => name.toLocaleLowerCase('tr');
  const claimed = $derived(desk.members.filter(({ person }) => person).length);
  const found = $derived(
    desk.members
      .filter(({ name }) => plain(name).includes(plain(search)))
      .sort((one, other) => one.name.localeCompare(other.name, 'tr')),
  );
  const page = $derived(Math.max(1, Math.min(turnedTo, Math.ceil(found.length / SIZE))));

  const strike = async ({ id }: ListedMember) => (desk = await request<ClubDesk>('DELETE', `/desk/members/${id}`));
</script>

<div class="beside">
  <p>{t.claimedOf({ claimed, all: desk.members.length })}</p>
  {#if claimed < desk.members.length}
    <a class="button plain small" href="/api/desk/members.csv?local={local}" download="uyeler.csv">{t.download()}</a>
  {/if}
</div>
{#if desk.members.length > SIZE}
  <input class="field" type="search" aria-label={t.find()} placeholder={t.find()} bind:value={search} />
{/if}
<ul class="rows" aria-label={t.members()}>
  {#each found.slice((page - 1) * SIZE, page * SIZE) as member (member.id)}
    {const { name, person } = $derived(member)}
    <li>
      <div><bdi><b>{name}</b></bdi></div>
      {#if person}
        <a class="note" href="/p/{person}">{t.claimed()}</a>
      {:else}
        <button class="button small" aria-label="{t.ownLink()}: {name}" onclick={() => (sharing = member)}>
          {t.ownLink()}
        </button>
      {/if}
      <button class="button plain small" aria-label="{t.remove()}: {name}" onclick={() => (striking = member)}>
        {t.remove()}
      </button>
    </li>
  {/each}
</ul>
<Pager
  label={t.members()}
  total={found.length}
  size={SIZE}
  alphabetical
  bind:page={() => page, (next) => (turnedTo = next)}
/>

{#if sharing}
  <Dialog title={sharing.name} onclose={() => (sharing = undefined)}>
    <p>{t.ownLinkHint()}</p>
    <Copyable label={t.ownLink()} value={fullLink(sharing.path!)} />
  </Dialog>
{:else if striking}
  <Confirm
    label={t.strike()}
    warning={t.strikeHint({ name: striking.name, claimed: Boolean(striking.person) })}
    action={() => strike(striking!)}
    onclose={() => (striking = undefined)}
  />
{/if}
