<script lang="ts">
  import CardRow from '../../../kit/CardRow.svelte';
  import Rule from '../../../kit/Rule.svelte';
  import type { RulesProps } from '../../../kit/table';
  import { t } from './rules';

  const { options }: RulesProps = $props();
</script>

<Rule text={t.aim(options)} />
<Rule text={t.deal()} />
<Rule text={t.load()} caption={t.loadPicture()}>
  <CardRow cards="QS 5D QD 9C ← QH" raised={['QS', 'QD', 'QH']} />
</Rule>
<Rule text={t.otherwise()} />
<Rule text={t.scoring()} caption="3 / 25"><CardRow cards="2C 2H 7D 7H 7S" raised={['7D', '7H', '7S']} /></Rule>
