<!-- @component Each player's chance of winning, as bands that fill the height. It is also the slider along the game. -->
<script lang="ts">
  import type { Moment, Seat } from "../generated/service";
  import { listed, tr, trc } from "../language";
  import { seatColour } from "../play/table.svelte";
  import { chanceText, momentAt } from "./words";

  interface Props {
    moments: Moment[];
    seats: Seat[];
    /** Whose band is at the bottom, and plain. */
    you: number | null;
    step: number;
    onmove(step: number): void;
    /** The steps of the costliest choices, which are numbered. */
    marks: number[];
    tall?: boolean;
  }

  let { moments, seats, you, step, onmove, marks, tall = false }: Props = $props();

  // Each band has a texture of its own, so that none is told by colour alone.
  const INK = "#2b163144";
  const stripes = (angle: number) =>
    `repeating-linear-gradient(${angle}deg, ${INK} 0 1.5px, #0000 1.5px 7px)`;
  const TEXTURES = [
    "none",
    stripes(135),
    `radial-gradient(${INK} 1.6px, #0000 2px) 0 0 / 7px 7px`,
    stripes(0),
    `${stripes(45)}, ${stripes(135)}`,
    stripes(90),
    stripes(45),
  ];

  const steps = $derived(moments.at(-1)!.events);
  const order = $derived(seats.map((_, place) => (place + (you ?? 0)) % seats.length));
  const now = $derived(momentAt(moments, step + 1));
  const along = (events: number) => (100 * Math.max(0, events - 1)) / Math.max(1, steps - 1);
  const paint = (place: number) => `${TEXTURES[place % TEXTURES.length]}, ${seatColour(order[place])}`;
  const name = (seat: number) => (seat === you ? trc("a column's heading", "You") : seats[seat].short_name);
  const chance = (moment: Moment, seat: number) =>
    chanceText(moment.chances[seat], moment.events === steps || !moment.chances[seat]);
  const told = (moment: Moment) => listed(order.map((seat) => `${name(seat)} ${chance(moment, seat)}`));

  /** The top edge of each band, in hundredths of the box. */
  const edges = $derived(
    order.map((_, place) =>
      moments.map(({ events, chances }) => {
        const beneath = order.slice(0, place + 1).reduce((sum, seat) => sum + chances[seat], 0);
        return [along(events), 100 - 100 * beneath];
      }),
    ),
  );
  const outline = (place: number) =>
    `polygon(0 100%, ${edges[place].map(([x, y]) => `${x}% ${y}%`).join()}, 100% 100%)`;

  const description = $derived.by(() => {
    const [first, half, last] = [0.25, 0.5, 0.75].map((part) => told(momentAt(moments, part * steps)));
    return tr(
      "A graph of the chances of winning. Early on: {first}. Halfway: {half}. Late in the game: {last}. At the end: {end}.",
      { first, half, last, end: told(moments.at(-1)!) },
    );
  });

  const id = $props.id();
  let slider: HTMLInputElement;

  function follow(touch: PointerEvent & { currentTarget: HTMLElement }) {
    const box = touch.currentTarget;
    if (touch.type === "pointerdown") box.setPointerCapture(touch.pointerId);
    else if (!box.hasPointerCapture(touch.pointerId)) return;
    const { left, width } = box.getBoundingClientRect();
    onmove(Math.round(Math.min(1, Math.max(0, (touch.clientX - left) / width)) * (steps - 1)));
  }
</script>

<div class={["graph", { tall }]}>
  <!-- The slider inside it does the same by keyboard. -->
  <!-- svelte-ignore a11y_no_static_element_interactions, a11y_click_events_have_key_events -->
  <div
    class="plot"
    data-graph
    onpointerdown={follow}
    onpointermove={follow}
    onclick={() => slider.focus({ preventScroll: true })}
  >
    <input
      bind:this={slider}
      type="range"
      aria-label={tr("Step")}
      aria-valuetext="{tr('{step} of {steps}', { step: step + 1, steps })}. {told(now)}"
      aria-describedby={id}
      max={steps - 1}
      bind:value={() => step, onmove}
    />
    <div class="bands" aria-hidden="true">
      {#each [...order.keys()].reverse() as place}
        <div style:background={paint(place)} style:clip-path={outline(place)}></div>
      {/each}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        {#each edges.slice(0, -1) as edge, place}
          <polyline points={edge.join(" ")} stroke-width={place === 0 ? 2.5 : 1} />
        {/each}
      </svg>
    </div>
    <span class="cursor" style:left="{along(step + 1)}%"></span>
    {#each marks as mark, place}
      <span class="mark" style:left="{along(mark + 1)}%" style:--place={place} aria-hidden="true">
        {place + 1}
      </span>
    {/each}
  </div>
  <p class="visually-hidden" {id}>{description}</p>
  {#if tall}<p class="ends note" aria-hidden="true">
      <span>{trc("of a game", "Start")}</span><span>{trc("of a game", "End")}</span>
    </p>{/if}
  <ul aria-label={tr("Chances of winning")}>
    {#each order as seat, place}
      <li>
        <span class="swatch" style:background={paint(place)}></span><bdi>{name(seat)}</bdi>
        <strong>{chance(now, seat)}</strong>
      </li>
    {/each}
  </ul>
</div>

<style>
  .graph {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    gap: 3px;
  }

  .plot {
    position: relative;
    flex: 1 0 44px;
    cursor: pointer;
    touch-action: pan-y;
    user-select: none;
    -webkit-user-select: none;
  }

  @media (min-width: 900px) and (min-height: 500px) {
    .plot {
      flex-basis: 90px;
    }
  }

  .tall .plot {
    flex-basis: 120px;
  }

  .bands,
  .bands > *,
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
  }

  .bands {
    overflow: hidden;
    border-radius: 8px;
    outline: 2px solid var(--ink);
    outline-offset: -1px;
    forced-color-adjust: none;
  }

  polyline {
    fill: none;
    stroke: var(--ink);
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  input {
    opacity: 0;
    pointer-events: none;
  }

  input:focus-visible + .bands {
    box-shadow:
      0 0 0 3px #fff,
      0 0 0 6px #1567ff;
  }

  .cursor {
    position: absolute;
    inset-block: -3px;
    width: 7px;
    border: 2px solid var(--ink);
    border-radius: 4px;
    background: #fff;
    translate: -50%;
  }

  /* Each has a height of its own, so that two choices in one turn both show. */
  .mark {
    position: absolute;
    top: calc(2px + var(--place) * min(21px, (100% - 22px) / 2));
    width: 19px;
    border-radius: 50%;
    outline: 1.5px solid #fff;
    color: #fff;
    background: var(--ink);
    font: 13px/19px var(--display);
    text-align: center;
    translate: -50%;
  }

  .ends {
    display: flex;
    justify-content: space-between;
    font-size: 0.75rem;
    line-height: 1;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 8px;
    margin: 0;
    padding: 0;
    font-size: 0.8rem;
    list-style: none;
  }

  .tall ul {
    font-size: 0.92rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 3px;
  }

  bdi {
    max-width: 7em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  /* The row holds still as the figures change. */
  strong {
    min-width: 2.3em;
  }

  .swatch {
    width: 15px;
    height: 15px;
    border: 1.5px solid var(--ink);
    border-radius: 4px;
    forced-color-adjust: none;
  }
</style>
