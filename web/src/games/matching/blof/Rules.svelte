<script lang="ts">
  import CardRow from '../../../kit/CardRow.svelte';
  import Rule from '../../../kit/Rule.svelte';
  import type { RulesProps } from '../../../kit/table';
  import { t } from './rules';

  const { options, seats }: RulesProps = $props();
</script>

<Rule text={t.aim({ seats })} />
<Rule text={t.throw()} caption={t.throwPicture()}><CardRow cards="QS QD 4C → ? ? ?" raised={['4C']} /></Rule>
<Rule text={t.answer()} />
<Rule text={t.challenge()} caption={t.challengePicture()}><CardRow cards="? ? ? 9H 9S" raised={['9H', '9S']} /></Rule>
<Rule text={t.end(options)} />
