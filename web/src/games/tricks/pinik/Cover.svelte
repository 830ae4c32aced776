<script lang="ts">
  import Emblem from '../Emblem.svelte';
</script>

<Emblem cards="AS AH AC AD" slip="550" />
