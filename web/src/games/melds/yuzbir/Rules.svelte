<script lang="ts">
  import Rule from '../../../kit/Rule.svelte';
  import type { RulesProps } from '../../../kit/table';
  import FaceRow from '../FaceRow.svelte';
  import { tiles } from '../reading';
  import { t as shared } from '../rules';
  import { t } from './rules';

  const { options, seats }: RulesProps = $props();
  const pieces = tiles('R5');
  const sparesPartner = $derived(options.partners === true && options.partner_rising === false);
</script>

<Rule text={t.aim(options)} />
<Rule text={shared.okey()} caption={shared.okeyPicture()}><FaceRow melds="R5 → R6 | R4 R5 F" {pieces} /></Rule>
<Rule text={t.opening({ ...options, seats, sparesPartner })} caption="46 + 30 + 25 = 101">
  <FaceRow melds="K10 K11 K12 K13 | R10 Y10 B10 | Y3 Y4 Y5 Y6 Y7" {pieces} />
</Rule>
<Rule text={shared.taking()} />
<Rule text={shared.layingOff({ kind: pieces.kind })}><FaceRow melds="B8 → B7 *B8 B9" {pieces} /></Rule>
<Rule text={shared.rack({ kind: pieces.kind })} />
<Rule text={t.scoring(options)} />
<Rule text={t.fines(options)} />
