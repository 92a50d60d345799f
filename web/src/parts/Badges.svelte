<!-- @component Numbers for a corner of a CardFrame's picture, as they are printed. Captions show on a large card. -->
<script lang="ts">
  import type { CornerBadge, NumberBadge } from "../generated/engine";
  import Art from "./Art.svelte";

  let { badges, side }: { badges: (NumberBadge & Partial<CornerBadge>)[]; side: "left" | "right" } = $props();

  function star(points: number) {
    const corners = Array.from({ length: points * 2 }, (_, step) => {
      const [reach, angle] = [step % 2 ? 38 : 50, (step * Math.PI) / points];
      return `${50 + reach * Math.sin(angle)},${50 - reach * Math.cos(angle)}`;
    });
    return corners.join(" ");
  }
</script>

{#each badges as { text, caption, icon, fill, colour, points }}
  <div class={["badge", side]} data-badge={caption}>
    <b class={{ starred: points }} style:--fill={fill} style:color={colour}>
      {#if points}<svg class="star" viewBox="0 0 100 100"><polygon points={star(points)} /></svg>{/if}
      <span>
        {#if icon}<Art name={icon} />{/if}{text}
      </span>
    </b>
    {#if caption}<small>{caption}</small>{/if}
  </div>
{/each}

<style>
  .badge {
    display: grid;
    justify-items: start;
  }

  .right {
    justify-items: end;
  }

  b {
    position: relative;
    display: grid;
    place-items: center;
    min-width: 1.5em;
    height: 1.5em;
    padding: 0 0.15em;
    border: max(1.2px, 1.2cqw) solid var(--ink);
    border-radius: 1em;
    background: var(--fill, var(--paper));
    font: max(12px, 13cqw) / 1 var(--display);
  }

  .starred {
    border-color: transparent;
    background: none;
  }

  .star {
    position: absolute;
    inset: -0.15em;
    width: calc(100% + 0.3em);
    height: calc(100% + 0.3em);
    overflow: visible;
    fill: var(--fill);
    stroke: var(--ink);
    stroke-linejoin: round;
    stroke-width: 5;
  }

  span {
    position: relative;
  }

  small {
    position: relative;
    max-width: 44cqw;
    margin-top: -1cqw;
    padding: 0.5cqw 2cqw;
    overflow: hidden;
    border-radius: 1em;
    color: #fff;
    background: var(--ink);
    font-size: max(9px, 4.6cqw);
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  @container card (width < 140px) {
    small {
      display: none;
    }
  }
</style>
