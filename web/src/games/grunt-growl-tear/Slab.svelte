<!-- @component A Monster laid out limb by limb, to choose one to tear off or to cover, or a spot for a new one. -->
<script lang="ts">
  import { Art, mark, type Option, Target, tr, trn } from "$parts";
  import type { BodySpot, Shapes } from "../../generated/grunt-growl-tear";
  import Figure from "./Figure.svelte";
  import LimbTag from "./LimbTag.svelte";
  import { limbNamed, spotsOf, torsoNamed, useArena } from "./arena";

  const OPEN = {
    arm: mark("Open arm spot"),
    leg: mark("Open leg spot"),
    head: mark("Open head spot"),
    tail: mark("Open tail spot"),
  };

  const table = useArena();
  const ask = $derived(table.ask);
  const seat = $derived((ask?.kind === "tear" ? ask.fields.victim : ask?.seat) ?? table.near);
  const parts = $derived(table.zone("body", seat).cards);
  const spots = $derived(spotsOf(torsoNamed(table, parts[0].name)));
  const limbOn = (spot: number) =>
    parts.slice(1).find(({ name }) => table.view.limb_spot[limbNamed(table, name).limb] === spot);
  /** An empty spare spot is shown only to be filled. */
  const shown = $derived(
    spots
      .map((place, spot) => ({ place, spot }))
      .filter(
        ({ place, spot }) => "type" in place || limbOn(spot) || ask?.options.some((o) => o.spot === spot),
      ),
  );
</script>

<div class="slab">
  <div class="subject">
    <Figure torso={parts[0].name} {seat} />
    {#if ask?.kind === "spot"}<span class="plus">+</span>
      <div class="new"><LimbTag card={{ name: ask.fields.limb }} /></div>{/if}
  </div>
  <div class="limbs">
    {#each shown as { place, spot } (spot)}
      {const limb = $derived(limbOn(spot))}
      {const offered = (option: Option<Shapes>) =>
        option.spot === spot || (!!limb && option.card === limb.name)}
      {const covered = $derived(limb?.covered || ask?.chosen.some(({ card }) => card && card === limb?.name))}
      {const option = $derived(ask?.options.find(offered))}
      <Target spot={offered}>
        {#if limb}
          <LimbTag card={limb} />
          {#if covered}<span class="cover">
              <Art name="power-lightning" size="2em" />{tr("Covered")}
            </span>{/if}
        {:else}
          <div class="empty">{"type" in place ? tr(OPEN[(place as BodySpot).type]) : tr("Spare spot")}</div>
        {/if}
        {#if option?.cost}
          <span class="price">
            {option.cards_lost
              ? trn("{cost} Power and {count} card", "{cost} Power and {count} cards", option.cards_lost, {
                  cost: option.cost,
                })
              : tr("{cost} Power", { cost: option.cost })}
          </span>
        {/if}
      </Target>
    {/each}
  </div>
</div>

<style>
  .slab {
    --target-radius: 0.8em;
    --tag-art: min(27%, 14cqw - 0.6em);
    position: absolute;
    inset: 0;
    z-index: 4;
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    overflow: hidden auto;
    padding: 0.4em 0.5em 0.9em;
    border-radius: 16px;
    background: color-mix(in srgb, var(--deep) 96%, transparent);
    font-size: clamp(11px, min(3.2cqw, 3.8cqh), 22px);
  }

  .subject {
    display: flex;
    flex: 0 1 42cqh;
    align-items: center;
    justify-content: center;
    gap: 8px;
    min-height: 4.5em;
    margin-top: auto;
    background: radial-gradient(closest-side, #fff4d640, transparent);
  }

  .subject > :global(svg) {
    flex: 0 1 42cqh;
    min-width: 0;
  }

  .plus {
    font: 2.5em var(--display);
  }

  .new {
    flex: 0 0 52%;
  }

  .limbs {
    display: grid;
    grid-auto-rows: 1fr;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 1.1em 0.9em;
    margin-bottom: auto;
  }

  .empty,
  .cover {
    display: grid;
    place-content: center;
    justify-items: center;
    border-radius: inherit;
    font-weight: 700;
    text-align: center;
  }

  .empty {
    height: 100%;
    min-height: 3.5em;
    padding: 6px;
    background: #fff2;
  }

  .cover {
    position: absolute;
    inset: 0;
    color: var(--glow);
    background: #2b1631d9;
  }

  .price {
    position: absolute;
    right: 0.4em;
    bottom: -0.85em;
    z-index: 2;
    padding: 0 0.5em;
    border: 1.5px solid var(--ink);
    border-radius: 1em;
    color: var(--ink);
    background: var(--glow);
    font: 1em/1.15 var(--display);
    pointer-events: none;
  }
</style>
