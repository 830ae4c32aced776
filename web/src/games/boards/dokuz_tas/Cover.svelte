<script lang="ts">
  import Picture from './Picture.svelte';
</script>

<div><Picture light="b6 d6 f6 c4" dark="a7 e4 d2 b2" /></div>

<style>
  div {
    position: absolute;
    top: 8%;
    left: 22%;
    width: 56%;
    rotate: 6deg;
  }
</style>
