<script lang="ts">
  import Picture from './Picture.svelte';
</script>

<div><Picture /></div>

<style>
  div {
    position: absolute;
    top: 13%;
    left: 12%;
    width: 76%;
    filter: drop-shadow(0 3px 5px #0007);
    rotate: -5deg;
  }
</style>
