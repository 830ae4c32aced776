<script lang="ts">
  import CardRow from '../../../kit/CardRow.svelte';
  import Rule from '../../../kit/Rule.svelte';
  import type { RulesProps } from '../../../kit/table';
  import { t as batak } from '../rules';
  import { t } from './rules';

  const { options }: RulesProps = $props();
</script>

<Rule text={t.aim(options)} />
<Rule text={t.bidding(options)} caption={t.nilPicture()}><CardRow cards="3S 6H 2H 4C 5D" /></Rule>
<Rule text={t.play()} caption={batak.trumpingPicture()}><CardRow cards="KD AD 2S 5D" raised={['2S']} /></Rule>
<Rule text={t.scoring(options)} />
