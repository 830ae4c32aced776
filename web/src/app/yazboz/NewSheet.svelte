<script lang="ts">
  import Choice from '../../kit/Choice.svelte';
  import { recall, remember } from '../../storage';
  import Switch from '../../kit/Switch.svelte';
  import type { YazbozOutline } from '../../wire';
  import { errorOf, inWords, request } from '../api';
  import Page from '../parts/Page.svelte';
  import { findOffer, salon, type Offer } from '../salon.svelte';
  import { optionsFor } from '../setup/draft';
  import GamePicker from '../setup/GamePicker.svelte';
  import OptionField from '../setup/OptionField.svelte';
  import { lastOffer, withRules } from '../setup/remembered';
  import { attempt, showToast } from '../toast.svelte';
  import Names from './Names.svelte';
  import { gameOf, openSheet } from './opening';
  import { recentSheets } from './recent';
  import { t } from './texts';
  import { titleOf } from './wording';

  const ANY_SEATS = [2, 3, 4, 5, 6];
  const SHOWN_FIRST = 2;

  const fresh = (offer: Offer) => ({ offer: offer.id, seats: offer.usualSeats, options: { ...offer.options } });
  const blank = {
    ...fresh(lastOffer()),
    unlisted: false,
    lowestWins: false,
    names: ANY_SEATS.map(() => '').concat(''),
  };
  const last = recall<typeof blank>('yazboz form') ?? blank;
  const lastGame = findOffer(last.offer) ?? lastOffer();
  const { seats, options } = withRules(lastGame, { ...last, game: lastGame.game.id });

  const form = $state({ ...last, offer: lastGame.id, seats: last.unlisted ? last.seats : seats, options });
  const offer = $derived(findOffer(form.offer)!);
  const allowed = $derived(optionsFor(offer, form));
  const game = $derived({
    game: form.unlisted ? null : offer.game.id,
    options: Object.fromEntries(allowed.map(({ name }) => [name, form.options[name]])),
    lowest_wins: form.lowestWins,
  });
  const recent = recentSheets().filter(({ game }) => !game || findOffer(game));
  let outline = $state.raw<YazbozOutline>();
  const sides = $derived(outline?.sides.flat().length === form.seats ? outline.sides : undefined);
  let busy = $state(false);

  $effect(() => remember('yazboz form', form));
  $effect(() => {
    let current = true;
    request<YazbozOutline>('POST', '/yazboz/outline', { ...gameOf(game), seats: form.seats }).then(
      (answer) => current && (outline = answer),
      // A number that is half typed is no fault yet.
      (failure) => errorOf(failure) === 'bad_option' || showToast(inWords(errorOf(failure))),
    );
    return () => (current = false);
  });

  function setUnlisted(unlisted: boolean) {
    Object.assign(form, { unlisted }, unlisted ? {} : fresh(offer));
  }

  async function open(submitted: SubmitEvent) {
    submitted.preventDefault();
    const usual = (seat: number) => t.player({ number: sides!.flat().indexOf(seat) + 1 });
    const names = form.names.slice(0, form.seats).map((name, seat) => name.trim() || usual(seat));
    busy = true;
    await attempt(() => openSheet(game, names));
    busy = false;
  }
</script>

{#snippet sheets(list: typeof recent)}
  <ul class="rows">
    {#each list as each (each.code)}
      <li>
        <a href="/yazboz/{each.code}"><b>{titleOf(each)}</b> <bdi>{each.names.join(', ')}</bdi></a>
        <span class="note">{t.progress({ deals: each.deals, over: each.over })}</span>
      </li>
    {/each}
  </ul>
{/snippet}

<Page title={t.yazboz()}>
  {#if recent.length}
    <nav aria-label={t.recent()}>
      {@render sheets(recent.slice(0, SHOWN_FIRST))}
      {#if recent.length > SHOWN_FIRST}
        <details><summary>{t.older()}</summary>{@render sheets(recent.slice(SHOWN_FIRST))}</details>
      {/if}
      <hr />
    </nav>
  {:else}
    <p>{t.blurb()}</p>
  {/if}
  <form class="stack" id="yazboz" onsubmit={open}>
    {#if form.unlisted}
      <Switch label={t.lowestWins()} bind:on={form.lowestWins} />
    {:else}
      <GamePicker offers={salon.offers} {offer} pick={(picked) => Object.assign(form, fresh(picked))} />
    {/if}
    {#if outline?.plain}<p class="note">{t.plain()}</p>{/if}
    {#if form.unlisted || offer.seats.length > 1}
      <Choice label={t.seats()} values={form.unlisted ? ANY_SEATS : offer.seats} bind:value={form.seats} />
    {/if}
    {#if sides}<Names {sides} bind:names={form.names} />{/if}
    {#key offer}
      {#each form.unlisted ? [] : allowed as option (option.name)}
        {#if outline?.bearing.includes(option.name)}
          <OptionField game={offer.game.id} {option} bind:value={form.options[option.name]} />
        {/if}
      {/each}
    {/key}
    <hr />
    <Switch label={t.unlisted()} bind:on={() => form.unlisted, setUnlisted} />
  </form>
  {#snippet footer()}
    <button class="button" form="yazboz" disabled={busy || !sides}>{t.open()}</button>
  {/snippet}
</Page>

<style>
  a {
    text-decoration: none;
  }
  a b {
    display: block;
    text-decoration: underline;
  }
  summary {
    padding: 10px 0;
    cursor: pointer;
    font-weight: 700;
  }
</style>
