<script lang="ts">
  import { t } from './texts';
</script>

<strong>{t.sunk()}</strong>

<style>
  strong {
    position: absolute;
    right: -4px;
    bottom: -12px;
    padding: 0 6px;
    border-radius: 4px;
    animation: stamp 260ms var(--ease);
    background: var(--tea);
    color: var(--ivory);
    font-size: 11px;
    line-height: 17px;
    rotate: -6deg;
    text-transform: uppercase;
  }
  @keyframes stamp {
    from {
      opacity: 0;
      scale: 2.4;
    }
  }
</style>
