<script lang="ts">
  import Emblem from '../Emblem.svelte';
</script>

<Emblem cards="2H 9H AH ?" slip="26" />
