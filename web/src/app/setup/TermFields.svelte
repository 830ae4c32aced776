<script lang="ts">
  import type { Snippet } from 'svelte';
  import Choice from '../../kit/Choice.svelte';
  import Switch from '../../kit/Switch.svelte';
  import type { Offer } from '../salon.svelte';
  import { t as app } from '../texts';
  import type { Draft } from './draft';
  import Fold from './Fold.svelte';
  import { t } from './texts';

  interface Props {
    offer: Offer;
    draft: Draft;
    /** Whether the table may be made public, and whether counted. */
    mayList: boolean;
    mayCount: boolean;
    children?: Snippet;
  }
  /** How a table is run, as against the rules of its game. */
  let { offer, draft = $bindable(), mayList, mayCount, children }: Props = $props();
  const { clock: usual, fixed_clock } = $derived(offer.game);
  const clocks = $derived.by(() => {
    if ((draft.public || draft.counted) && fixed_clock) return [usual];
    const lengths = new Set([10, usual, 60, 120, draft.clock ?? usual].sort((one, other) => one - other));
    return draft.counted && !draft.public ? [...lengths] : [null, ...lengths];
  });
  const changes = $derived(
    [
      draft.clock ? `${app.clock()}: ${app.seconds({ seconds: draft.clock })}` : '',
      draft.help ? '' : `${t.help()}: ${t.none()}`,
      draft.pace === 'instant' ? t.quick() : '',
      draft.public ? t.public() : draft.counted ? t.counted() : '',
    ].filter(Boolean),
  );

  function setKind(kind: 'public' | 'counted', on: boolean) {
    draft[kind] = on;
    if (kind === 'public') draft.counted = false;
    if (on && (fixed_clock || !draft.clock)) draft.clock = usual;
  }
</script>

<Fold title={t.terms()} {changes} note={t.termsNote({ more: mayCount })}>
  <Choice
    label={app.clock()}
    hint={t.clockHint()}
    values={clocks}
    word={(seconds) => app.seconds({ seconds: seconds ?? 0 })}
    bind:value={draft.clock}
  />
  <Switch label={t.help()} hint={t.helpHint({ racks: offer.game.helps.length > 0 })} bind:on={draft.help} />
  <Switch
    label={t.quick()}
    hint={t.quickHint()}
    bind:on={() => draft.pace === 'instant', (on) => (draft.pace = on ? 'instant' : 'normal')}
  />
  {#if mayList}
    <Switch label={t.public()} hint={t.publicHint()} bind:on={() => draft.public, (on) => setKind('public', on)} />
  {/if}
  {#if mayCount && !draft.public}
    <Switch label={t.counted()} hint={t.countedHint()} bind:on={() => draft.counted, (on) => setKind('counted', on)} />
  {/if}
  {@render children?.()}
</Fold>
