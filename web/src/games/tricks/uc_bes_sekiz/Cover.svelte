<script lang="ts">
  import Emblem from '../Emblem.svelte';
</script>

<Emblem cards="3C 5D 8S" />
