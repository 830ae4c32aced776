<script lang="ts">
  import { untrack } from 'svelte';
  import Switch from '../../kit/Switch.svelte';
  import type { PairingInfo, Preview } from '../../wire';
  import { t as app } from '../texts';
  import { attempt } from '../toast.svelte';
  import Changes from './Changes.svelte';
  import type { LiveEvent } from './live.svelte';
  import { t } from './texts';

  /** A first result is saved at once. A correction is saved only after the organiser has seen what it changes. */
  const { event, pairing, ondone }: { event: LiveEvent; pairing: PairingInfo; ondone: () => void } = $props();
  const { id, entries, scores, stage, table } = $derived(pairing);
  const { best_of, lowest_wins } = $derived(event.info.rules);
  const typed = $state(
    untrack(() =>
      entries.map((_, side) => ({ score: `${scores?.[side] ?? ''}`, place: pairing.places?.[side] ?? side + 1 })),
    ),
  );
  let placing = $state(false);
  let proposed = $state.raw<{ result?: object; preview: Preview }>();

  const save = (result?: object) =>
    attempt(() => event.ask(result ? 'PUT' : 'DELETE', `/pairings/${id}/result`, result).then(ondone));
  const propose = (result?: object) =>
    attempt(async () => (proposed = { result, preview: await event.ask('POST', `/pairings/${id}/preview`, result) }));
  /** A phone's number pad has no minus. */
  const negated = (score: string) => (score.startsWith('-') ? score.slice(1) : `-${score}`);

  function submit(submitted: SubmitEvent) {
    submitted.preventDefault();
    const result = {
      scores: typed.map(({ score }) => +score),
      places: placing ? typed.map(({ place }) => place) : null,
    };
    void (scores ? propose : save)(result);
  }
</script>

{#if proposed}
  <Changes {event} preview={proposed.preview} />
  <div class="buttons">
    <button class="button plain" onclick={() => (proposed = undefined)}>{app.cancel()}</button>
    <button class="button wary" onclick={() => save(proposed?.result)}>{t.correct()}</button>
  </div>
{:else}
  <form class="stack" onsubmit={submit}>
    {#each typed as side, at (at)}
      {const name = $derived(event.nameOf(entries[at]))}
      <div class="beside">
        <b><bdi>{name}</bdi></b>
        {#if placing}
          <select class="field" aria-label={t.placeOf({ name })} bind:value={side.place}>
            {#each entries.keys() as place (place)}<option value={place + 1}>{place + 1}.</option>{/each}
          </select>
        {/if}
        <button
          type="button"
          class="button plain small"
          aria-label={t.minus({ name })}
          tabindex="-1"
          onclick={() => (side.score = negated(side.score))}
        >
          ±
        </button>
        <input
          class="field"
          aria-label={name}
          inputmode="numeric"
          pattern="-?[0-9]+"
          maxlength="7"
          required
          bind:value={side.score}
        />
      </div>
    {/each}
    <p class="note">
      {t.scoresHint({ series: best_of > 1 && stage !== 'points', lowest: lowest_wins })}
      {table ? t.closesTable() : ''}
    </p>
    <Switch label={t.givePlaces()} bind:on={placing} />
    <div class="buttons">
      {#if scores}<button type="button" class="button plain" onclick={() => propose()}>{t.playAgain()}</button>{/if}
      <button class="button">{scores ? t.seeChanges() : t.saveResult()}</button>
    </div>
  </form>
{/if}

<style>
  form {
    gap: 8px;
  }
  b {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .field {
    flex: none;
    width: 72px;
    text-align: right;
  }
</style>
