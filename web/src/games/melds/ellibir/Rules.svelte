<script lang="ts">
  import Rule from '../../../kit/Rule.svelte';
  import type { RulesProps } from '../../../kit/table';
  import FaceRow from '../FaceRow.svelte';
  import { CARDS } from '../reading';
  import { t as shared } from '../rules';
  import { t } from './rules';

  const { options }: RulesProps = $props();
  const pieces = CARDS;
</script>

<Rule text={t.aim(options)} />
<Rule text={shared.cards()} caption="31 + 21 = 52"><FaceRow melds="QS KS AS | 7H 7D 7C" {pieces} /></Rule>
{#if options.pairs}
  <Rule text={t.pairs(options)}><FaceRow melds="2S 2S | 7H *7H | 9C 9C | QD QD | AH AH" {pieces} /></Rule>
{/if}
<Rule text={shared.taking()} />
<Rule text={shared.layingOff({ kind: pieces.kind })}><FaceRow melds="8D → 7D *8D 9D" {pieces} /></Rule>
<Rule text={shared.rack({ kind: pieces.kind })} />
<Rule text={t.scoring(options)} />
