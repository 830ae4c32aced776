<script lang="ts">
  import Checker from './Checker.svelte';

  /** On a seat's plate, the colour that it plays. */
  const { light }: { light: boolean } = $props();
</script>

<i><Checker {light} /></i>

<style>
  i {
    display: inline-block;
    width: 13px;
    height: 13px;
    margin-right: 1px;
    vertical-align: -1px;
  }
</style>
