<!-- @component What flashes on the map as an event is shown: a shot, a blow, a cure or a shout. -->
<script lang="ts">
  import { type GameEvent, mark, tr } from "$parts";
  import type { Events, Shapes } from "../../generated/grunt-growl-tear";
  import { at, type Point } from "./geometry";
  import { useArena } from "./arena";

  let { centres }: { centres: Point[] } = $props();

  const SHOUTS: Partial<Record<keyof Events, string>> = {
    attacked: mark("GRRR!"),
    refused: mark("NO!"),
    escaped: mark("FREE!"),
    rested: mark("Zzz"),
    drained: mark("UGH!"),
    killed: mark("ROAR!"),
    attached: mark("MINE!"),
  };
  const table = useArena();
  const pointOf = (seat: number | null): Point | undefined => centres[table.view.hex[seat ?? -1]];

  function bubble({ type, seat, fields }: GameEvent<Shapes>) {
    if (type === "hit") return { point: pointOf(fields.loser), text: `−${fields.damage}`, kind: "harm" };
    if (type === "torn") return { point: pointOf(fields.victim), text: tr("RIP!"), kind: "harm" };
    if (type === "thrown") return { point: pointOf(fields.loser), text: tr("WHAM!"), kind: "harm" };
    if (type === "healed" || type === "regenerated")
      return { point: pointOf(fields.seat), text: `+${fields.health}`, kind: "cure" };
    const shout = SHOUTS[type];
    return shout ? { point: pointOf(seat), text: tr(shout), kind: "shout" } : null;
  }
</script>

{#if table.view.test_kind === "ranged_combat"}
  {const [from, to] = $derived([pointOf(table.view.active), pointOf(table.view.foe)])}
  <line x1={from?.x} y1={from?.y} x2={to?.x} y2={to?.y} />
{/if}

{#key table.event}
  {const shown = table.event && bubble(table.event)}
  {#if shown?.point}
    <g style:transform={at(shown.point)}><text class={shown.kind} y="-22">{shown.text}</text></g>
  {/if}
{/key}

<style>
  line {
    stroke: #d40f3c;
    stroke-width: 6;
    stroke-dasharray: 4 13;
    stroke-linecap: round;
  }

  text {
    fill: #fff;
    stroke: var(--ink);
    stroke-width: 8;
    stroke-linejoin: round;
    paint-order: stroke;
    font: 34px var(--display);
    text-anchor: middle;
    animation: burst 0.35s;
  }

  .harm {
    fill: #ff8095;
    font-size: 50px;
  }

  .cure {
    fill: #b5ec9a;
  }

  @keyframes burst {
    from {
      scale: 0.2;
    }

    60% {
      scale: 1.25;
    }
  }
</style>
