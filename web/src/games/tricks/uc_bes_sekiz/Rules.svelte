<script lang="ts">
  import CardRow from '../../../kit/CardRow.svelte';
  import Rule from '../../../kit/Rule.svelte';
  import type { RulesProps } from '../../../kit/table';
  import { t } from './rules';

  const { options }: RulesProps = $props();
</script>

<Rule text={t.aim(options)} />
<Rule text={t.exchange()} caption={t.exchangePicture()}><CardRow cards="2C ⇄ AC 9C 5C" raised={['AC']} /></Rule>
<Rule text={t.kitty(options)}><CardRow cards="? ? ? ?" /></Rule>
<Rule text={t.play(options)} />
