<script lang="ts">
  import CardRow from '../../../kit/CardRow.svelte';
  import Rule from '../../../kit/Rule.svelte';
  import type { RulesProps } from '../../../kit/table';
  import { t } from './rules';

  const { options, seats }: RulesProps = $props();
</script>

<Rule text={t.aim({ ...options, seats, partners: seats === 4 && options.partners })} />
<Rule text={t.deal()}><CardRow cards="? ? ? 8D" /></Rule>
<Rule text={t.capture()} caption={t.capturePicture()}>
  <CardRow cards="9C ← 9H JS 5D" raised={['9H', 'JS']} />
</Rule>
<Rule text={t.pisti(options)}><CardRow cards="7C + 7H = 10" /></Rule>
{#if options.bluff}
  <Rule text={t.bluff({ ...options, twice: 2 * Number(options.jack_pisti) })} caption={t.bluffPicture()}>
    <CardRow cards="7C + ?" />
  </Rule>
{/if}
<Rule text={t.scoring()} caption="1 · 1 · 2 · 3"><CardRow cards="AH JC 2C TD" /></Rule>
