<script lang="ts">
  import CardRow from '../../../kit/CardRow.svelte';
  import Rule from '../../../kit/Rule.svelte';
  import type { RulesProps } from '../../../kit/table';
  import { t } from './rules';

  const { options }: RulesProps = $props();
</script>

<Rule text={t.aim(options)} caption={t.order()}><CardRow cards="AC TC KC QC JC" /></Rule>
<Rule text={t.auction(options)} />
<Rule text={t.melds()}>
  {#each [['AH TH KH QH JH', t.run()], ['KD QD', t.marriage()], ['QS JD', t.pinik()]] as [cards, name] (cards)}
    <CardRow {cards} width={44} />
    <p>{name}</p>
  {/each}
</Rule>
<Rule text={t.around()}><CardRow cards="AS AH AC AD" width={44} /></Rule>
<Rule text={t.play()} />

<style>
  p {
    font-size: 14px;
    text-align: center;
  }
</style>
