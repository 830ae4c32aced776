<script lang="ts">
  import CardRow from '../../../kit/CardRow.svelte';
  import Rule from '../../../kit/Rule.svelte';
  import type { RulesProps } from '../../../kit/table';
  import { t as batak } from '../rules';
  import { t } from './rules';

  const { options, seats }: RulesProps = $props();
</script>

<Rule text={t.aim({ ...options, seats })} />
<Rule text={t.auction(options)} />
{#if options.partners}<Rule text={t.open()} />{/if}
{#if seats === 3}
  <Rule text={t.kitty(options)} caption={t.kittyPicture()}><CardRow cards="3C 6C 8C 2D → ?" /></Rule>
{/if}
<Rule text={t.play(options)} caption={batak.followingPicture()}>
  <CardRow cards="TH → AH QH 4H" raised={['AH', 'QH']} dimmed={['4H']} />
</Rule>
<Rule text={t.scoring(options)} />
