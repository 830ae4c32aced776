<script lang="ts">
  import CardRow from '../../../kit/CardRow.svelte';
  import Rule from '../../../kit/Rule.svelte';
  import type { RulesProps } from '../../../kit/table';
  import { t } from './rules';

  const { options, seats }: RulesProps = $props();
</script>

<Rule text={t.aim(options)} />
{#if seats > 4}<Rule text={t.twoPacks({ seats })}><CardRow cards="7H 7H 9C 9C" /></Rule>{/if}
<Rule text={t.turn(options)} caption={t.turnPicture()}>
  <CardRow cards="9D ← 4D 9S KC" raised={['4D', '9S']} dimmed={['KC']} />
</Rule>
<Rule text={t.seven()}><CardRow cards="7H + 7S = 6" /></Rule>
<Rule text={t.specials()}><CardRow cards="8C TH JS" /></Rule>
{#if options.tek}<Rule text={t.tek()} />{/if}
<Rule text={t.stock(options)} />
<Rule text={t.scoring(options)} caption="25 · 11 · 10 · 6"><CardRow cards="JH AS KD 6C" /></Rule>
