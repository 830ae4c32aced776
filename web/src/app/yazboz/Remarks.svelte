<script lang="ts">
  import type { Texts } from '../../i18n';
  import type { YazbozInfo } from '../../wire';
  import { remarks } from './texts';

  /** What a scorer keeps in mind. Counts stand under the sheet's columns. */
  const { info }: { info: YazbozInfo } = $props();
  const words: Texts = remarks;
</script>

{#each info.remarks as { code, counts } (code)}
  {const label = $derived(words[code]?.() ?? code)}
  {#if counts.length}
    <dl>
      <dt class="note">{label}</dt>
      {#each counts as count, side (side)}<dd>{count}</dd>{/each}
    </dl>
  {:else}
    <p><b>{label}</b></p>
  {/if}
{/each}

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    margin: -8px 0 0;
    padding-left: 28px;
  }
  dt {
    flex: 0 0 100%;
    margin-left: -28px;
    padding-right: 28px;
    box-sizing: content-box;
  }
  dd {
    flex: 1;
    margin: 0;
    color: var(--pencil);
    font: 600 22px/1 var(--hand);
    text-align: center;
  }
</style>
