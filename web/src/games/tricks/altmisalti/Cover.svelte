<script lang="ts">
  import Emblem from '../Emblem.svelte';
</script>

<Emblem cards="9D TD AD" slip="66!" />
