<script lang="ts">
  import CardRow from '../../../kit/CardRow.svelte';
  import Rule from '../../../kit/Rule.svelte';
  import type { RulesProps } from '../../../kit/table';
  import { t } from './rules';

  const { options }: RulesProps = $props();
  const reward = $derived(options.mode === 'single' ? 'none' : options.reward);
</script>

<Rule text={t.aim(options)} caption={t.aimPicture()}><CardRow cards="AC 8C QH = 19" dimmed={['QH']} /></Rule>
<Rule text={t.turn(options)} />
<Rule text={t.knock(options)} />
<Rule text={t.best({ ...options, reward })}><CardRow cards="AS KS TS = 31" /></Rule>
{#if options.mode !== 'single'}<Rule text={t.showdown(options)} />{/if}
