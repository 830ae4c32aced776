<script lang="ts">
  import Choice from '../../../kit/Choice.svelte';
  import { settings } from '../../../storage/settings.svelte';
  import Switch from '../../../kit/Switch.svelte';
  import { t } from './words';
</script>

<Switch label={t.showPips()} bind:on={settings.pips} />
<Choice label={t.home()} values={[false, true]} word={(right) => t.side({ right })} bind:value={settings.homeOnRight} />
<Choice
  label={t.colour()}
  values={[true, false]}
  word={(light) => t.shade({ light })}
  bind:value={settings.lightCheckers}
/>
