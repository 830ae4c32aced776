<script lang="ts">
  import RackCover from '../RackCover.svelte';
  import { CARDS } from '../reading';
</script>

<!-- No courts, whose drawings would weigh on the first page. -->
<RackCover rows={['8S 9S TS . JK', '7H 7D 7C . AD']} pieces={CARDS} />
