<script lang="ts">
  import Choice from '../../kit/Choice.svelte';
  import Switch from '../../kit/Switch.svelte';
  import type { EventRules, NewTable } from '../../wire';
  import { request } from '../api';
  import Field from '../parts/Field.svelte';
  import Page from '../parts/Page.svelte';
  import { rulesInWords } from '../parts/rulesInWords';
  import { go } from '../route.svelte';
  import { describe, salon, serverTime, type Offer } from '../salon.svelte';
  import { setupOf, type Draft } from '../setup/draft';
  import Fold from '../setup/Fold.svelte';
  import GamePicker from '../setup/GamePicker.svelte';
  import { firstDraft, lastOffer } from '../setup/remembered';
  import TableForm from '../setup/TableForm.svelte';
  import { attempt } from '../toast.svelte';
  import { t as duplicate } from './duplicate/texts';
  import { t } from './texts';

  const FORMATS: EventRules['format'][] = ['knockout', 'swiss', 'league', 'duplicate'];
  const counted = (offer: Offer): Draft => ({ ...firstDraft(offer), counted: true, clock: offer.game.clock });

  let offer = $state.raw(lastOffer());
  let draft = $state(counted(lastOffer()));
  let name = $state('');
  let format = $state(FORMATS[0]);
  const common = $state({ online: true, wait: 300, own_times: false });
  const chosen = $state({
    rounds: 0,
    groups: 1,
    qualifiers: 0,
    series: false,
    third: false,
    short: true,
    listed: false,
    teams: false,
    hours: 0,
  });
  let busy = $state(false);

  const usualName = $derived(t.usualName({ game: describe(offer, 'name') }));
  const qualifiers = $derived(chosen.qualifiers || (chosen.groups > 1 ? 2 : 0));
  const knockout = $derived(format === 'knockout' || (format === 'league' && qualifiers > 0));

  /** A duplicate is never rated, and whoever plays it alone keeps nobody waiting. */
  function suitTable() {
    draft.counted = format !== 'duplicate';
    draft.clock = format === 'duplicate' && !chosen.teams ? null : (draft.clock ?? offer.game.clock);
  }

  function pick(picked: Offer) {
    [offer, draft] = [picked, counted(picked)];
    suitTable();
  }

  async function open(event: SubmitEvent) {
    event.preventDefault();
    const body = {
      name: name.trim() || usualName,
      setup: { ...setupOf(offer, draft), public: chosen.listed, counted: draft.counted },
      format,
      ...common,
      short_tables: chosen.short ? 'bots' : 'byes',
      ...(format === 'swiss' && { rounds: chosen.rounds || null }),
      ...(format === 'league' && { groups: chosen.groups, qualifiers }),
      ...(format === 'duplicate' && {
        online: true,
        own_times: false,
        teams: chosen.teams,
        deadline: chosen.hours && !chosen.teams ? serverTime() + chosen.hours * 3600 : null,
      }),
      ...(knockout && { best_of: chosen.series ? 3 : 1, third_place: chosen.third }),
    };
    busy = true;
    await attempt(async () => go(`/e/${(await request<NewTable>('POST', '/events', body)).code}`));
    busy = false;
  }
</script>

<Page title={t.organise()}>
  <form class="stack" id="event" onsubmit={open}>
    <GamePicker offers={salon.offers} {offer} {pick} />
    <Field label={t.name()} bind:value={name} required={false} placeholder={usualName} maxlength={60} />
    <Choice
      label={t.format()}
      hint={t.formatHint({ format })}
      values={FORMATS}
      word={(format) => t.formatName({ format })}
      bind:value={() => format, (picked) => ((format = picked), suitTable())}
    />
    {#if format === 'duplicate'}
      <Choice
        label={duplicate.howPlayed()}
        hint={duplicate.modeHint({ teams: chosen.teams, size: draft.seats })}
        values={[false, true]}
        word={(teams) => duplicate.mode({ teams })}
        bind:value={() => chosen.teams, (teams) => ((chosen.teams = teams), suitTable())}
      />
      {#if !chosen.teams}
        <Choice
          label={duplicate.lasts()}
          values={[0, 3, 24, 72, 168]}
          word={(hours) => duplicate.span({ hours })}
          bind:value={chosen.hours}
        />
      {/if}
    {:else}
      <Choice
        label={t.venue()}
        hint={t.venueHint({ online: common.online })}
        values={[true, false]}
        word={(online) => t.venueName({ online })}
        bind:value={() => common.online, (online) => (common.online = chosen.short = online)}
      />
    {/if}
    <Fold title={t.eventOptions()} changes={[]} note={chosen.listed ? t.listed() : ''}>
      {#if format === 'swiss'}
        <Choice
          label={t.rounds()}
          values={[0, 3, 4, 5, 6, 7, 9]}
          word={(count) => `${count || t.asNeeded()}`}
          bind:value={chosen.rounds}
        />
      {:else if format === 'league'}
        <Choice label={t.groups()} values={[1, 2, 3, 4, 6, 8]} bind:value={chosen.groups} />
        <Choice
          label={t.qualifiers()}
          values={chosen.groups > 1 ? [1, 2, 4] : [0, 2, 4, 8]}
          word={(count) => `${count || t.none()}`}
          bind:value={() => qualifiers, (count) => (chosen.qualifiers = count)}
        />
      {/if}
      {#if knockout}
        <Switch label={t.bestOfThree()} hint={t.twoSides()} bind:on={chosen.series} />
        <Switch label={t.thirdPlace()} hint={t.twoSides()} bind:on={chosen.third} />
      {/if}
      {#if draft.seats > 2 && format !== 'duplicate'}
        <Choice
          label={t.shortTables()}
          values={[true, false]}
          word={(short) => t.shortName({ short: short ? (common.online ? 'bots' : 'short') : 'byes' })}
          bind:value={chosen.short}
        />
      {/if}
      {#if format === 'duplicate' ? chosen.teams : common.online}
        <Choice
          label={t.wait()}
          values={[120, 300, 600, 900]}
          word={(seconds) => t.minutes({ minutes: seconds / 60 })}
          bind:value={common.wait}
        />
      {/if}
      {#if format !== 'duplicate'}<Switch
          label={t.ownTimes()}
          hint={t.ownTimesHint()}
          bind:on={common.own_times}
        />{/if}
      <Switch label={t.listed()} hint={t.listedHint()} bind:on={chosen.listed} />
    </Fold>
    <Fold title={t.tableOptions()} changes={[]} note={rulesInWords(draft)}>
      {#key offer}<TableForm {offer} bind:draft staysPrivate oneLevel />{/key}
    </Fold>
  </form>
  {#snippet footer()}
    <button class="button" form="event" disabled={busy}>{t.organise()}</button>
  {/snippet}
</Page>
