<!-- @component A map's rows as hexes to paint on, in the workshop. The keyboard has the rows themselves. -->
<script lang="ts">
  import { Art, type Painting, tr } from "$parts";
  import { bounds, centre, outline, RADIUS } from "./geometry";

  let { cells, pack, set, done }: Painting = $props();

  const [OPEN, WALL, OFF_MAP] = [".", "#", "~"];
  const LEAST_SIDE = 5;
  const MOST_DRAWN = 20;
  const TILE = outline(RADIUS);

  const rows = $derived(
    [cells.rows ?? []]
      .flat()
      .flatMap((text) => `${text}`.split("\n"))
      .map((line) => [...line.replace(/\s/g, "")])
      .filter((line) => line.length),
  );
  const brushes = $derived([
    { symbol: OPEN, name: tr("Open ground"), art: "" },
    { symbol: WALL, name: tr("Wall"), art: `${cells.wall_art || "plain-wall"}` },
    ...((pack.objects ?? []) as Record<string, unknown>[])
      .filter(({ symbol }) => `${symbol ?? ""}`.length === 1)
      .map(({ symbol, name, art }) => ({
        symbol: `${symbol}`,
        name: `${name ?? symbol}`,
        art: `${art || "boulder"}`,
      })),
    { symbol: OFF_MAP, name: tr("Off the map"), art: "" },
  ]);
  const ground = $derived(/^#[\da-f]{6}$/i.exec(`${cells.ground}`)?.[0] ?? "#d9b77e");

  let brush = $state(WALL);
  /** The size when the stroke began. The map must not grow under the pointer. */
  let stroke = $state.raw<number[] | null>(null);

  // There is always one more column and one more row to grow into.
  const size = $derived(
    stroke ??
      [
        Math.max(0, ...rows.map((line) => line.findLastIndex((each) => each !== OFF_MAP) + 1)),
        rows.length,
      ].map((side) => Math.min(Math.max(side + 1, LEAST_SIDE), MOST_DRAWN)),
  );
  const hexes = $derived(
    Array.from({ length: size[0] * size[1] }, (_, hex) => ({
      column: hex % size[0],
      row: Math.floor(hex / size[0]),
    })),
  );
  const box = $derived(bounds(hexes.map(centre)));

  function paint({ clientX, clientY }: PointerEvent) {
    const hex = document.elementFromPoint(clientX, clientY)?.closest<SVGElement>("[data-hex]")?.dataset.hex;
    if (!stroke || hex === undefined) return;
    const { column, row } = hexes[Number(hex)];
    if ((rows[row]?.[column] ?? OFF_MAP) === brush) return;
    const lines = Array.from({ length: Math.max(rows.length, row + 1) }, (_, line) => [
      ...(rows[line] ?? [OFF_MAP]),
    ]);
    lines[row][column] = brush;
    while (lines.length > 1 && lines.at(-1)!.every((each) => each === OFF_MAP)) lines.pop();
    set(
      "rows",
      lines.map((line) => Array.from(line, (each) => each ?? OFF_MAP).join(" ")),
    );
  }

  function onpointerdown(touch: PointerEvent) {
    touch.preventDefault(); // or a cell would lose the focus, and end the stroke's step of undo
    done();
    stroke = size;
    paint(touch);
  }

  function lift() {
    if (stroke) done();
    stroke = null;
  }
</script>

<svelte:window onpointerup={lift} onpointercancel={lift} />

{#snippet tile(symbol: string)}
  {const known = $derived(brushes.find((each) => each.symbol === symbol))}
  <polygon class={{ off: symbol === OFF_MAP, wall: symbol === WALL, unknown: !known }} points={TILE} />
  {#if known?.art}<Art name={known.art} x={-34} y={-36} size={68} />{:else if !known}<text y="12">
      {symbol}
    </text>{/if}
{/snippet}

<div class="painter" style:--ground={ground}>
  <div class="row" role="group" aria-label={tr("Paint with")}>
    {#each brushes as { symbol, name }}
      <button
        class="button small"
        aria-pressed={brush === symbol}
        aria-label={name}
        title={name}
        onclick={() => (brush = symbol)}
      >
        <svg viewBox="-42 -42 84 84" width="30" height="30" aria-hidden="true">{@render tile(symbol)}</svg>
      </button>
    {/each}
  </div>
  <svg
    class="map"
    viewBox="{box.x} {box.y} {box.width} {box.height}"
    role="img"
    aria-label={tr("Map: {name}", { name: `${cells.name ?? ""}` })}
    {onpointerdown}
    onpointermove={(touch) => stroke && paint(touch)}
  >
    {#each hexes as hex, index}
      {const { x, y } = $derived(centre(hex))}
      <g transform="translate({x} {y})" data-hex={index}>
        {@render tile(rows[hex.row]?.[hex.column] ?? OFF_MAP)}
      </g>
    {/each}
  </svg>
  <p class="note">{tr("Pick a brush, then touch or drag over the hexes.")}</p>
</div>

<style>
  .painter {
    display: grid;
    gap: 6px;
  }

  .row {
    gap: 4px;
  }

  .button.small {
    padding: 2px;
  }

  [aria-pressed="true"] {
    background: var(--accent);
    outline: 2px solid var(--ink);
  }

  .map {
    width: 100%;
    max-height: 52dvh;
    cursor: crosshair;
    touch-action: none;
    user-select: none;
  }

  polygon {
    fill: var(--ground);
    stroke: var(--ink);
    stroke-width: 2.5;
  }

  .wall {
    fill: color-mix(in srgb, var(--ground) 55%, var(--ink));
  }

  .off {
    fill: transparent;
    stroke: #2b163144;
    stroke-dasharray: 6;
  }

  .unknown {
    fill: var(--danger);
  }

  text {
    fill: #fff;
    font: 36px var(--display);
    text-anchor: middle;
  }
</style>
