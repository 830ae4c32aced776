<script lang="ts">
  const { light }: { light: boolean } = $props();
</script>

<span class={{ light }}></span>

<style>
  span {
    --face: #2a1c17;
    --ring: #574037;
    --rim: #0d0706;
    display: block;
    width: 100%;
    height: 100%;
    border-radius: 99px;
    background:
      radial-gradient(circle at 32% 26%, #fff3, #fff0 55%),
      radial-gradient(
        closest-side,
        var(--face) 30%,
        var(--ring) 36%,
        var(--face) 44% 66%,
        var(--ring) 73%,
        var(--face) 82%
      );
    box-shadow:
      inset 0 0 0 1px var(--rim),
      inset 0 -2px 2px #0003,
      0 1.5px 3px #0009;
  }
  .light {
    --face: #fbf1d9;
    --ring: #d6bf8f;
    --rim: #8d7447;
  }
</style>
