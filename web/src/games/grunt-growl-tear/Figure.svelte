<!-- @component A Monster drawn from its parts: a seat's as it is now, or else a torso's as it starts. -->
<script lang="ts">
  import { Art, type TableCard } from "$parts";
  import type { SVGAttributes } from "svelte/elements";
  import { prefersReducedMotion } from "svelte/motion";
  import type { Shapes } from "../../generated/grunt-growl-tear";
  import { limbNamed, spotsOf, torsoNamed, useArena } from "./arena";

  type Props = { torso: string; seat?: number; size?: number | string } & SVGAttributes<SVGSVGElement>;

  let { torso, seat, size = "100%", ...rest }: Props = $props();

  const FLIGHT_MS = 900;
  const table = useArena();
  const side = table.catalog.figure;
  const own = $derived(torsoNamed(table, torso).spots);
  const spots = $derived(spotsOf(torsoNamed(table, torso)));
  const limbs = $derived.by((): { card: TableCard<Shapes>; spot: number }[] => {
    if (seat === undefined) return own.map(({ limb }, spot) => ({ card: { name: limb }, spot }));
    const worn = table.zone("body", seat).cards.slice(1);
    return worn.map((card) => ({ card, spot: table.view.limb_spot[limbNamed(table, card.name).limb] }));
  });

  /** A limb spins away from its spot, or in to it. */
  function flung(_: Element, angle: number) {
    const [x, y] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
    return {
      duration: table.event && !prefersReducedMotion.current ? FLIGHT_MS : 0,
      css: (near: number, far: number) =>
        `opacity: ${Math.min(1, near * 3)}; translate: ${x * far * 110}px ${y * far * 110}px; rotate: ${far * 100}deg`,
    };
  }
</script>

<svg viewBox="0 0 {side} {side}" width={size} height={size} aria-hidden="true" {...rest}>
  {#each own as { x, y, angle }, spot}
    {#if !limbs.some((limb) => limb.spot === spot)}
      <g class="stump" transform="translate({x} {y}) rotate({angle})">
        <path d="M0-5h24c2-9 14-7 11 1-1 3-1 5 0 8 3 8-9 10-11 1H0z" fill="#fff4d6" />
        <ellipse cx="11" rx="8" ry="15" fill="#d6335a" />
      </g>
    {/if}
  {/each}
  {#each limbs as { card, spot } (card.name)}
    {const info = $derived(limbNamed(table, card.name))}
    {const place = $derived(spots[spot])}
    <g class="limb" transition:flung={place.angle} data-limb={card.name}>
      <g transform={place.transforms[info.type]}><Art name={info.art} size={100} /></g>
      {#if card.reattached}
        <g transform="translate({place.x} {place.y}) rotate({place.angle})">
          <path d="M19-14v28M13-9h12M13 0h12M13 9h12" />
        </g>
      {/if}
    </g>
  {/each}
  <Art name={table.card(torso).art} x={side / 2 - 50} y={side / 2 - 50} size={100} />
</svg>

<style>
  svg {
    display: block;
    overflow: visible;
  }

  path,
  ellipse {
    stroke: var(--ink);
    stroke-width: 3;
    stroke-linecap: round;
  }

  .limb {
    transform-box: fill-box;
    transform-origin: center;
  }
</style>
