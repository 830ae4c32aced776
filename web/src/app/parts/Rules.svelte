<script lang="ts">
  import { RULES } from '../../games';
  import type { RulesProps } from '../../kit/table';
  import { inWords } from '../api';
  import { t } from '../texts';

  const { game, ...table }: RulesProps & { game: string } = $props();
  const loading = $derived(RULES[game]());
</script>

{#await loading}
  <p class="note">{t.loading()}</p>
{:then Rules}
  <Rules {...table} />
{:catch}
  <p>{inWords('offline')}</p>
{/await}
