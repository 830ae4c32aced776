<script lang="ts">
  import Rule from '../../../kit/Rule.svelte';
  import type { RulesProps } from '../../../kit/table';
  import { t } from './rules';
  import TileRow from './TileRow.svelte';

  const { options, seats }: RulesProps = $props();
</script>

<Rule text={t.aim({ ...options, partners: seats === 4 && options.partners })} />
<Rule text={t.deal({ ...options, seats })}><TileRow tiles={['6-6']} /></Rule>
<Rule text={t.turn({ seats })} caption={t.turnPicture()}><TileRow tiles={['1-3', '3-6', '6-6', '6-4']} /></Rule>
<Rule text={t.scoring(options)} />
