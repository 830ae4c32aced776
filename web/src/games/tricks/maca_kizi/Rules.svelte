<script lang="ts">
  import CardRow from '../../../kit/CardRow.svelte';
  import Rule from '../../../kit/Rule.svelte';
  import type { RulesProps } from '../../../kit/table';
  import { t } from './rules';

  const { options }: RulesProps = $props();
</script>

<Rule text={t.aim(options)} caption={t.aimPicture()}><CardRow cards="QS = AH … 2H" /></Rule>
<Rule text={t.passing(options)} />
<Rule text={t.play(options)} caption={t.playPicture()}><CardRow cards="7D KD QS 3D" raised={['QS']} /></Rule>
<Rule text={t.moon(options)} />
