<script lang="ts">
  import CardRow from '../../../kit/CardRow.svelte';
  import Rule from '../../../kit/Rule.svelte';
  import type { RulesProps } from '../../../kit/table';
  import { t as batak } from '../rules';
  import { t } from './rules';

  const { options }: RulesProps = $props();
</script>

<Rule text={t.aim(options)} caption={t.order()}><CardRow cards="AS KS QS JS … 2S" /></Rule>
<Rule text={t.bidding()} />
<Rule text={t.following(options)} caption={batak.followingPicture()}>
  <CardRow cards="TH → AH QH 4H" raised={['AH', 'QH']} dimmed={['4H']} />
</Rule>
<Rule text={t.trumping()} caption={batak.trumpingPicture()}><CardRow cards="KD AD 2S 5D" raised={['2S']} /></Rule>
<Rule text={t.scoring(options)} />
