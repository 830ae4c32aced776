<script lang="ts">
  import Rule from '../../../kit/Rule.svelte';
  import type { RulesProps } from '../../../kit/table';
  import FaceRow from '../FaceRow.svelte';
  import { tiles } from '../reading';
  import { t as shared } from '../rules';
  import { t } from './rules';

  const { options, seats }: RulesProps = $props();
  const pieces = tiles('R5');
</script>

<Rule text={t.aim()}><FaceRow melds="B12 B13 B1 | R9 Y9 K9 | Y2 *Y3 Y4 Y5 | R7 Y7 B7 K7" {pieces} /></Rule>
<Rule text={shared.okey()} caption={shared.okeyPicture()}><FaceRow melds="R5 → R6 | R4 R5 F" {pieces} /></Rule>
<Rule text={t.turn(options)} />
<Rule text={shared.rack({ kind: pieces.kind })} />
{#if options.scoring === 'cezali'}
  <Rule text={t.penalties(options)} />
  <Rule text={t.counting()} caption={t.countingPicture()}>
    <FaceRow melds="B10 B11 B12 B13 | Y2 *Y3 Y4 Y5 | R7 Y7 B7 K7 | K2 | Y9" {pieces} />
  </Rule>
{:else}
  <Rule text={t.scoring({ ...options, rivals: seats - 1 })} />
{/if}
{#if options.one_colour}
  <Rule text={t.oneColour(options)}>
    <FaceRow melds="B1 B2 B3 B4 | B3 B4 *B5 B6 | B8 B9 B10 | B11 B12 B13" {pieces} />
  </Rule>
{/if}
