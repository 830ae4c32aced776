<script lang="ts" module>
  const PATHS = {
    menu: 'M4 7h16M4 12h16M4 17h16',
    close: 'M6 6l12 12M18 6L6 18',
    back: 'M14 5l-7 7 7 7',
    sheet: 'M6 3h12v18H6zM6 8h12M12 8v13M8.5 12h1m5 0h1m-7 4h1m5 0h1',
    help: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8m0 3v.1',
    undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
    flag: 'M6 21V4m0 1h12l-3 4 3 4H6',
    eye: 'M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z',
    talk: 'M4 5h16v11h-9l-5 4v-4H4z',
    up: 'M6 14l6-6 6 6',
    forward: 'M10 5l7 7-7 7',
    play: 'M8 5l11 7-11 7z',
    pause: 'M9 5v14M15 5v14',
    usta: 'M7 4.5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM17 4.5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM10 7h4M12 15.5c-2-2.5-4.5-1-6 .5-1.2 1.2-3 1-4-.5.5 5 7.5 6 10 2 2.5 4 9.5 3 10-2-1 1.5-2.8 1.7-4 .5-1.5-1.5-4-3-6-.5z',
    check: 'M5 12l5 5 9-10',
  };
</script>

<script lang="ts">
  const { name }: { name: keyof typeof PATHS } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 22px;
    height: 22px;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.9;
  }
</style>
