<script lang="ts">
  import Emblem from '../Emblem.svelte';
</script>

<Emblem cards="2S 3S 4S AS" slip="500" />
