<script lang="ts">
  import { t } from './texts';

  /** The players' names by seat, with partners side by side. */
  let { sides, names = $bindable(), required }: { sides: number[][]; names: string[]; required?: boolean } = $props();
  const inPairs = $derived(sides[0].length > 1);
</script>

<fieldset>
  <legend>{t.names()}</legend>
  {#each sides as seats, side (side)}
    {#if inPairs}<p class="note">{t.pair({ number: side + 1 })}</p>{/if}
    {#each seats as seat (seat)}
      {const label = $derived(t.player({ number: sides.flat().indexOf(seat) + 1 }))}
      <input
        class="field"
        aria-label={label}
        placeholder={label}
        maxlength="24"
        autocapitalize="words"
        autocomplete="off"
        spellcheck="false"
        {required}
        bind:value={names[seat]}
      />
    {/each}
  {/each}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 6px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 5px;
    font-weight: 700;
  }
  p {
    grid-column: 1 / -1;
    margin-bottom: -4px;
  }
</style>
