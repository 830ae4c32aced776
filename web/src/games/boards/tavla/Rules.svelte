<script lang="ts">
  import Rule from '../../../kit/Rule.svelte';
  import type { RulesProps } from '../../../kit/table';
  import Picture from './Picture.svelte';
  import { t } from './rules';

  const { options }: RulesProps = $props();
</script>

<Rule text={t.aim(options)} caption={t.start()}><Picture /></Rule>
<Rule text={t.moving()} />
<Rule text={t.hitting(options)} caption={t.bar()}>
  <Picture mine={{ 25: 1, 13: 5, 8: 4, 6: 5 }} theirs={{ 24: 2, 13: 3, 8: 2, 6: 4, 5: 2, 4: 2 }} movable={[25]} />
</Rule>
<Rule text={t.bearing(options)} />
{#if options.cube}<Rule text={t.cube()} caption={t.owned()}><Picture cube={2} /></Rule>{/if}
<Rule text={t.givingUp(options)} />
