<script lang="ts">
  import { t } from './words';

  /** On a seat's plate, the size of its hand. */
  const { count }: { count: number } = $props();
</script>

<b>{count}</b>
{t.cards({ count })}
