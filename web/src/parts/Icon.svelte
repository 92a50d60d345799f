<!-- @component The small line icons of the page's own controls. -->
<script lang="ts" module>
  const PATHS = {
    back: "M15 5l-7 7 7 7",
    bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
    book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zv14",
    bot: "M5 8h14v11H5zM12 8V4M9 12v2M15 12v2M2 12v3M22 12v3",
    bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
    cards: "M9 3h11v15H9zM5 7l-2 1 4 13 6-2",
    clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 2",
    close: "M6 6l12 12M18 6L6 18",
    copy: "M9 9h11v11H9zM5 15H4V4h11v1",
    crown: "M4 18L3 7l5 4 4-7 4 7 5-4-1 11z",
    down: "M5 9l7 7 7-7",
    download: "M12 3v12M7 10l5 5 5-5M4 20h16",
    eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
    first: "M6 5v14M18 5l-8 7 8 7z",
    globe: "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20zM2 12h20M12 2c-6 6-6 14 0 20 6-6 6-14 0-20z",
    graph: "M3 4v16h18M7 15l4-6 4 4 5-7",
    grid: "M3 4h18v16H3zM3 10h18M3 15h18M10 4v16",
    last: "M18 5v14M6 5l8 7-8 7z",
    letters: "M1.5 19L7 5l5.5 14M3.5 14.5h7M22.5 11.5V19M19 11.5a3.5 3.75 0 1 0 0 7.5 3.5 3.75 0 0 0 0-7.5z",
    log: "M4 6h1M9 6h11M4 12h1M9 12h11M4 18h1M9 18h11",
    minus: "M5 12h14",
    muted: "M3 9v6h4l5 5V4L7 9zM16 9l6 6M22 9l-6 6",
    next: "M9 5l7 7-7 7",
    pause: "M8 5v14M16 5v14",
    people: "M9 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM2 20c1-6 13-6 14 0M17 5c3 1 3 5 0 6M19 15c2 1 3 3 3 5",
    picture: "M3 4h18v16H3zM3 17l6-6 5 5 3-3 4 4M16 8v.5",
    play: "M7 4l13 8-13 8z",
    plus: "M12 5v14M5 12h14",
    printer: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
    redo: "M16 4l5 5-5 5M21 9H10a6 6 0 0 0 0 12h3",
    search: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM15 15l6 6",
    share: "M12 15V3M7 8l5-5 5 5M4 13v8h16v-8",
    sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
    smile: "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20zM9 9v1M15 9v1M8 14.5c2 3 6 3 8 0",
    sound: "M3 9v6h4l5 5V4L7 9zM16 9c1.5 2 1.5 4 0 6M19 5.5c4 4 4 9 0 13",
    stop: "M6 6h12v12H6z",
    tick: "M4 13l5 5L20 6",
    undo: "M8 4L3 9l5 5M3 9h11a6 6 0 0 1 0 12h-3",
    up: "M5 15l7-7 7 7",
    warning: "M12 3l10 18H2zM12 10v4M12 17.5v.1",
  };
</script>

<script lang="ts">
  let { name }: { name: keyof typeof PATHS } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 1.15em;
    height: 1.15em;
    vertical-align: -0.2em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
