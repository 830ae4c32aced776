<script lang="ts">
  const { light }: { light: boolean } = $props();
</script>

<span class={{ light }}></span>

<style>
  span {
    --face: #1f1512;
    --ring: #54403a;
    --rim: #8f7864;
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
      0 1.5px 3px 0.5px #000b;
  }
  .light {
    --face: #fbf1d9;
    --ring: #d6bf8f;
    --rim: #7a6138;
  }
</style>
