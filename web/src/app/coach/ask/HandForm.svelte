<script lang="ts">
  import Face from '../../../games/melds/Face.svelte';
  import { nameOf } from '../../../games/melds/names';
  import { wordsOf, type Form, type Parts } from './forms';
  import { drawnAs, packOf, piecesIn } from './pieces';
  import { t } from './texts';

  /** The whole pack under a tray of what has been picked. Nothing moves while the tray fills. */
  let { form, parts = $bindable() }: { form: Form; parts: Parts } = $props();
  const isCards = $derived(form.kind === 'cards');
  const [pack, pieces, size] = $derived([packOf(form), drawnAs(form, parts), form.size!] as const);
  const trays = $derived(isCards ? (['hand'] as const) : (['hand', 'indicator', 'thrown'] as const));
  const held = (part: string) => piecesIn(form, parts[part]);
  const copies = (piece: string) => trays.flatMap(held).filter((each) => each === piece).length;
  const bids = $derived(wordsOf(parts.bids));

  let tray = $state<'hand' | 'indicator' | 'thrown'>('hand');
  const hint = $derived(
    isCards ? t.handHint() : tray === 'hand' ? t.rackHint({ size, fewer: size - 1 }) : t[`${tray}Hint`](),
  );

  function isBarred(piece: string): boolean {
    if (isCards) return !copies(piece) && held('hand').length >= size;
    return (
      copies(piece) >= 2 || (tray === 'hand' && held(tray).length >= size) || (tray === 'indicator' && piece === 'F')
    );
  }

  function pick(piece: string) {
    if (isCards && copies(piece)) return remove(held(tray).indexOf(piece));
    const picked = tray === 'indicator' ? [piece] : [...held(tray), piece];
    if (tray === 'hand') picked.sort((one, other) => pack.flat().indexOf(one) - pack.flat().indexOf(other));
    parts[tray] = picked.join(' ');
  }

  function remove(place: number) {
    parts[tray] = held(tray).toSpliced(place, 1).join(' ');
  }
</script>

<div class="picking">
  <div class="tabs">
    {#each trays as each (each)}
      <button aria-pressed={each === tray} data-tray={each} onclick={() => (tray = each)}>
        {each === 'hand' && !isCards ? t.rack() : t[each]()}
        <b>{held(each).length}{{ hand: `/${size}`, indicator: '/1', thrown: '' }[each]}</b>
      </button>
    {/each}
  </div>
  <div class="tray" style:--across={Math.max(Math.ceil(size / 2), 8)}>
    {#each held(tray) as word, place (place)}
      <button aria-label={t.remove({ piece: nameOf(pieces, word) })} onclick={() => remove(place)}>
        <Face {word} {pieces} square />
      </button>
    {:else}
      <p>{hint}</p>
    {/each}
  </div>
  {#each pack as suit (suit[0])}
    <div class="keys">
      {#each suit as word (word)}
        <button
          data-pick={word}
          aria-pressed={held(tray).includes(word)}
          disabled={isBarred(word)}
          onclick={() => pick(word)}
        >
          <Face {word} {pieces} square />
        </button>
      {/each}
    </div>
  {/each}
</div>
{#if form.bids}
  <div class="picking" role="group" aria-label={t.bids()}>
    <b>{t.bids()}</b>
    <div class="beside">
      <p>{bids.map((bid) => t.bid({ bid })).join(' · ') || t.noBids()}</p>
      <button
        class="button plain small"
        disabled={!bids.length}
        onclick={() => (parts.bids = bids.slice(0, -1).join(' '))}
      >
        {t.undo()}
      </button>
    </div>
    <div class="keys bids">
      {#each form.bids as bid (bid)}
        <button data-bid={bid} onclick={() => (parts.bids = [...bids, bid].join(' '))}>{t.bid({ bid })}</button>
      {/each}
    </div>
  </div>
{/if}

<style>
  .picking {
    display: grid;
    gap: 6px;
  }
  .tabs {
    display: flex;
    gap: 4px;
  }
  .tabs button {
    flex: auto;
    min-height: 44px;
    border-radius: 8px;
    background: var(--paper-shade);
    font-size: 14px;
  }
  .tabs [aria-pressed='true'] {
    background: var(--baize);
    color: var(--ivory);
  }
  .tabs button:only-child {
    min-height: 0;
    background: none;
    color: inherit;
    font-size: inherit;
    text-align: left;
  }
  .tray {
    display: grid;
    grid-template-columns: repeat(var(--across), 1fr);
    align-content: start;
    gap: 3px;
    aspect-ratio: var(--across) / 2.2;
    min-height: 0;
    padding: 4px;
    overflow-y: auto;
    border-radius: 8px;
    background: var(--felt);
    color: var(--cream);
  }
  .tray p {
    grid-column: 1 / -1;
    padding: 0 4px;
    font-size: 14px;
    line-height: 1.2;
  }
  .keys {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: 3px;
  }
  .keys button {
    border-radius: 10%;
    touch-action: manipulation;
  }
  .keys [aria-pressed='true'] {
    box-shadow: 0 0 0 3px var(--baize);
    scale: 0.86;
  }
  .keys :disabled {
    opacity: 0.35;
  }
  .bids button {
    min-height: 44px;
    background: var(--paper-shade);
    font-weight: 700;
  }
  .beside {
    align-items: center;
    justify-content: space-between;
  }
  @media (min-width: 540px) {
    .keys {
      grid-template-columns: repeat(14, 1fr);
    }
  }
</style>
