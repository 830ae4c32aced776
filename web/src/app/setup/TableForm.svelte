<script lang="ts">
  import Choice from '../../kit/Choice.svelte';
  import Switch from '../../kit/Switch.svelte';
  import { levels } from '../../kit/texts';
  import type { Offer } from '../salon.svelte';
  import { t as app } from '../texts';
  import { optionsFor, type Draft } from './draft';
  import OptionField from './OptionField.svelte';
  import { fixedBy } from './remembered';
  import { t } from './texts';

  interface Props {
    offer: Offer;
    draft: Draft;
    staysPrivate?: boolean;
    /** Without whether it is public or counted. */
    rulesOnly?: boolean;
  }
  /** The fields of a table, made from what its game declares. */
  let { offer, draft = $bindable(), staysPrivate, rulesOnly }: Props = $props();
  const fixed = $derived(fixedBy(offer));
  const LEVELS = Object.keys(levels) as Draft['bots'][];
  const { clock: usual, fixed_clock } = $derived(offer.game);
  const clocks = $derived.by(() => {
    if ((draft.public || draft.counted) && fixed_clock) return [usual];
    const lengths = new Set([10, usual, 60, 120, draft.clock ?? usual].sort((one, other) => one - other));
    return draft.counted && !draft.public ? [...lengths] : [null, ...lengths];
  });

  function setKind(kind: 'public' | 'counted', on: boolean) {
    draft[kind] = on;
    if (kind === 'public') draft.counted = false;
    if (on && (fixed_clock || !draft.clock)) draft.clock = usual;
  }
</script>

{#if offer.seats.length > 1}
  <Choice label={t.seats()} values={offer.seats} bind:value={draft.seats} />
{/if}
{#each optionsFor(offer, draft).filter(({ name }) => !(name in fixed)) as option (option.name)}
  <OptionField game={offer.game.id} {option} bind:value={draft.options[option.name]} />
{/each}
<hr />
<Switch label={t.help()} hint={t.helpHint({ racks: offer.game.helps.length > 0 })} bind:on={draft.help} />
<Choice
  label={t.botLevel()}
  hint={t.botHint({ level: draft.bots })}
  values={LEVELS}
  word={(level) => levels[level]()}
  bind:value={draft.bots}
/>
<Switch
  label={t.quick()}
  hint={t.quickHint()}
  bind:on={() => draft.pace === 'instant', (on) => (draft.pace = on ? 'instant' : 'normal')}
/>
<Choice
  label={app.clock()}
  hint={t.clockHint()}
  values={clocks}
  word={(seconds) => app.seconds({ seconds: seconds ?? 0 })}
  bind:value={draft.clock}
/>
{#if !staysPrivate && !rulesOnly}
  <Switch label={t.public()} hint={t.publicHint()} bind:on={() => draft.public, (on) => setKind('public', on)} />
{/if}
{#if !draft.public && !rulesOnly}
  <Switch label={t.counted()} hint={t.countedHint()} bind:on={() => draft.counted, (on) => setKind('counted', on)} />
{/if}
