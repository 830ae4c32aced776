<script lang="ts">
  import type { Snippet } from 'svelte';
  import Choice from '../../kit/Choice.svelte';
  import { levels } from '../../kit/texts';
  import type { Option } from '../../wire';
  import { LENGTHS, type Offer } from '../salon.svelte';
  import { hasPartners, optionsFor, optionWords, type Draft } from './draft';
  import Fold from './Fold.svelte';
  import OptionField from './OptionField.svelte';
  import TermFields from './TermFields.svelte';
  import { t } from './texts';

  interface Props {
    offer: Offer;
    draft: Draft;
    staysPrivate?: boolean;
    /** Without whether it is public or counted, or a partner's level. */
    rulesOnly?: boolean;
    /** Without a level of its own for a partner. */
    oneLevel?: boolean;
    /** More fields for the table's terms. */
    children?: Snippet;
  }
  /** The fields of a table, made from what its game declares: the usual choices, and the rest in two folds. */
  let { offer, draft = $bindable(), staysPrivate, rulesOnly, oneLevel, children }: Props = $props();
  const LEVELS = Object.keys(levels) as Draft['bots'][];
  const free = $derived(optionsFor(offer, draft).filter(({ name }) => !(name in offer.fixed)));
  const length = $derived(free.find(({ name }) => LENGTHS.includes(name)));
  const usual = $derived(free.filter((option) => option === length || option.name === 'partners'));
  const others = $derived(free.filter((option) => !usual.includes(option)));
  const wordsOf = (option: Option) => optionWords(draft.game, option);
  const changes = $derived(
    others
      .filter(({ name }) => draft.options[name] !== offer.options[name])
      .map((option) => `${wordsOf(option).lead} ${wordsOf(option).word(draft.options[option.name])}`),
  );
  const partnered = $derived(!oneLevel && !rulesOnly && hasPartners(offer, draft));
</script>

{#snippet fields(options: Option[])}
  {#each options as option (option.name)}
    <OptionField game={offer.game.id} {option} bind:value={draft.options[option.name]} />
  {/each}
{/snippet}

{#if offer.seats.length > 1}
  <Choice label={t.seats()} values={offer.seats} bind:value={draft.seats} />
{/if}
{@render fields(usual)}
<Choice
  label={partnered ? t.rivalLevel() : t.botLevel()}
  hint={t.botHint({ level: draft.bots })}
  values={LEVELS}
  word={(level) => levels[level]()}
  bind:value={draft.bots}
/>
{#if partnered}
  <Choice
    label={t.partnerLevel()}
    values={LEVELS}
    word={(level) => levels[level]()}
    bind:value={() => draft.partner_bot ?? draft.bots, (level) => (draft.partner_bot = level)}
  />
{/if}
{#if others.length}
  <Fold title={t.moreRules()} {changes} note={t.asUsual({ count: others.length })}>{@render fields(others)}</Fold>
{/if}
<TermFields {offer} bind:draft mayList={!staysPrivate && !rulesOnly} mayCount={!rulesOnly} {children} />
