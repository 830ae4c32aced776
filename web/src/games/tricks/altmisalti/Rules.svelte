<script lang="ts">
  import CardRow from '../../../kit/CardRow.svelte';
  import Rule from '../../../kit/Rule.svelte';
  import type { RulesProps } from '../../../kit/table';
  import { t } from './rules';

  const { options }: RulesProps = $props();
</script>

<Rule text={t.aim(options)} caption={t.order()}><CardRow cards="AD TD KD QD JD 9D" /></Rule>
<Rule text={t.play()} />
<Rule text={t.marriage(options)} caption={t.marriagePicture()}><CardRow cards="KH QH" /></Rule>
<Rule text={t.scoring()} />
