<script lang="ts">
  import Rule from '../../../kit/Rule.svelte';
  import type { RulesProps } from '../../../kit/table';
  import Picture from './Picture.svelte';
  import { t } from './rules';

  const { options }: RulesProps = $props();
</script>

<Rule text={t.aim()} />
<Rule text={t.play(options)} />
<Rule text={t.mill()} caption={t.millPicture()}>
  <Picture light="b6 b4 b2 d5" dark="a1 d1 g1 f6" mill="b6 b4 b2" />
</Rule>
<Rule text={t.draw(options)} />
