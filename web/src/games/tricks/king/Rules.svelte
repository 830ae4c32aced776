<script lang="ts">
  import CardRow from '../../../kit/CardRow.svelte';
  import Rule from '../../../kit/Rule.svelte';
  import type { RulesProps } from '../../../kit/table';
  import { t } from './rules';

  const { options }: RulesProps = $props();
</script>

<Rule text={t.aim(options)} />
<Rule text={t.penalties()} caption={t.rifkiPicture()}><CardRow cards="9C AC 4C KH" raised={['KH']} /></Rule>
<Rule text={t.play(options)} />
<Rule text={t.trumps(options)} />
