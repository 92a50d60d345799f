<!-- @component A player: their name and Glory, their mouth, and the cards on their way in and down. -->
<script lang="ts">
  import { Art, Card, Counter, SeatPlate, Target, tr, trn, useTable } from "$parts";
  import type { Shapes } from "../../generated/guts-of-glory";
  import Morsel from "./Morsel.svelte";
  import Mouth from "./Mouth.svelte";
  import { cardActing, gloryChange } from "./powers";
  import { spewsInTheAir } from "./spews";

  let { seat }: { seat: number } = $props();

  const table = useTable<Shapes>();
  const name = $derived(table.name(seat));
  const active = $derived(table.view.active === seat && !table.view.over);
  const chews = $derived(active ? table.view.chews_left : 0);
  const waiting = $derived(table.zone("next_turn", seat).cards);
  const offered = $derived(table.zone("offer", seat).cards);
  const top = $derived(offered.length - 1);
  const swallowing = $derived(table.zone("swallowing", seat).cards);
  const spewed = $derived(
    spewsInTheAir(table.log).some(({ receiver, place }) => receiver === seat && place === top),
  );
  // The fork stays with whoever's turn it is, so the one who must answer a spew is named.
  const asked = $derived(
    spewed &&
      !table.event &&
      table.view.waiting.includes(seat) &&
      (seat !== table.you || table.ask?.kind === "offer"),
  );
  const scored = $derived.by(() => {
    const { event } = table;
    const scores = event?.type === "swallowed" || event?.type === "brushed";
    return scores && event.fields.seat === seat ? event.fields.glory : 0;
  });
  const change = $derived(gloryChange(table.event, seat));
  const acting = $derived(cardActing(table.event, seat));
</script>

<div class={["eater", { long: seat === table.near || table.rivals.length === 1 }]}>
  <div class="name">
    <SeatPlate {seat} touchable={false} />
    <span class="glory" data-seat-score={seat}>
      <Counter
        value={table.view.glory[seat]}
        label={tr("{name}'s Glory", { name })}
        icon="glory"
        colour="#ffe9a3"
      />
      {#if change}
        {#key table.event}<span class={["shout", "change", change > 0 ? "scored" : "lost"]}>
            {change > 0 ? `+${change}` : `−${-change}`}
          </span>{/key}
      {/if}
    </span>
    <div class="held">
      {#if active}<span class="fork"><Art name="fork" size="1.9em" /></span>{/if}
      {#if chews}
        <span class="tokens" role="img" aria-label={tr("Chews to place: {chews}", { chews })}>
          {#each { length: chews } as _}<i></i>{/each}
        </span>
      {/if}
      {#if waiting.length}
        <div
          class="waiting"
          role="group"
          aria-label={tr("Waiting for {name}'s turn", { name })}
          {...table.anchor("next_turn", seat)}
        >
          {#each waiting as card}<div class="sideways"><Card card={card.name} /></div>{/each}
        </div>
      {/if}
    </div>
  </div>

  <Target spot={{ seat }} class="whole-mouth"><Mouth {seat} /></Target>

  <div class="passing">
    {#if acting}
      {#key table.event}
        <div class="going acting" aria-hidden="true">
          <Card card={acting.card} /><span class="shout">{acting.shout}</span>
        </div>
      {/key}
    {/if}
    {#if swallowing.length}
      <div
        class="going"
        role="group"
        aria-label={tr("{name} is swallowing", { name })}
        {...table.anchor("swallowing", seat)}
      >
        <div class="pile">
          {#each swallowing as card}<Card card={card.name} />{/each}
        </div>
        {#key table.event}<span class={["shout", { scored }]}>
            {scored ? tr("+{glory} Glory", { glory: scored }) : tr("Gulp!")}
          </span>{/key}
      </div>
    {/if}
    {#if offered.length}
      <div
        class="going"
        role="group"
        aria-label={tr("Offered to {name}", { name })}
        {...table.anchor("offer", seat)}
      >
        {#if spewed}<div class="splat"><Art name="splat" size="100%" /></div>{/if}
        {#key top}<Morsel card={offered[top]} zone="offer" {seat} index={top} />{/key}
        {#if asked}<span class="shout asked">
            {tr("{name}: take it?", { name: table.seats[seat].short_name })}
          </span>{/if}
        {#if top}<span class="shout more">{trn("Then {count} more", "Then {count} more", top)}</span>{/if}
      </div>
    {/if}
  </div>
</div>

<style>
  .eater {
    --target-radius: calc(var(--lip) * 4);
    position: relative;
    display: grid;
    gap: var(--name-gap);
    min-width: var(--name-w, 0);
  }

  .name {
    position: relative;
    z-index: 1;
    display: flex;
    align-items: center;
    gap: 0.3em;
    min-height: 2em;
    /* The mouth below sets the width. */
    contain: inline-size;
  }

  .glory {
    position: relative;
    display: flex;
  }

  .held {
    position: var(--held-position, static);
    z-index: 4;
    top: 100%;
    right: -2px;
    display: flex;
    flex-direction: var(--held-direction, row);
    align-items: center;
    gap: 0.3em;
    height: var(--held-height, 2em);
  }

  .fork {
    display: var(--fork, block);
  }

  .tokens {
    display: flex;
    flex-direction: inherit;
  }

  .tokens i {
    width: 1.15em;
    height: 1.15em;
    margin: 0.06em;
    border: 1.5px solid var(--ink);
    border-radius: 50%;
    background: radial-gradient(circle at 35% 30%, #fff 25%, #7fe3ff);
    animation: pop 0.35s;
  }

  .waiting {
    --card-w: 2.1em;
    --card-ratio: 1.25;
    display: flex;
    flex-direction: inherit;
  }

  .sideways {
    margin: -0.2em 0.3em;
    rotate: 90deg;
  }

  .passing {
    --card-w: var(--passing-w);
    --card-ratio: 1.4;
    position: absolute;
    inset: var(--passing-at);
    z-index: 6;
    display: flex;
    justify-content: center;
    gap: 10px;
    pointer-events: none;
  }

  .going {
    position: relative;
  }

  .going :global(button) {
    pointer-events: auto;
  }

  .pile {
    display: grid;
    rotate: -5deg;
  }

  .pile > :global(*) {
    grid-area: 1 / 1;
  }

  .shout {
    position: absolute;
    top: -1.45em;
    left: 50%;
    padding: 0.1em 0.5em;
    border: 2px solid var(--ink);
    border-radius: 1em;
    color: var(--ink);
    background: var(--paper);
    font: 1.15em var(--display);
    white-space: nowrap;
    translate: -50%;
  }

  .asked {
    right: -0.5em;
    left: auto;
    z-index: 3;
    background: var(--glow);
    font-size: 1em;
    translate: none;
  }

  .more {
    top: 40%;
    z-index: 3;
    font-size: 1em;
  }

  .scored {
    background: #ffc83d;
    animation: pop 0.5s;
  }

  .lost {
    color: #fff;
    background: #c81e32;
    animation: pop 0.5s;
  }

  .change {
    top: 85%;
  }

  .acting {
    animation: pop 0.4s;
  }

  .splat {
    position: absolute;
    inset: -18% -40%;
    animation: pop 0.3s 0.45s backwards;
  }

  /* Where there is width to spare, a long mouth has its name beside it. */
  @container table (width >= 580px) and (height >= 480px) {
    .long {
      grid-template-columns: 1fr auto 1fr;
      gap: 0;
      width: 100%;
      padding-top: var(--lip);
    }

    .long .name {
      flex-direction: column;
      justify-content: center;
      gap: 0.5em;
      padding-right: 8px;
    }

    .long .glory {
      font-size: 1.5em;
    }

    .long .held {
      flex-wrap: wrap;
      justify-content: center;
    }

    .long .passing {
      inset: 1em 0 0 auto;
      align-items: center;
      width: 15cqw;
    }
  }

  @container table (height < 480px) and (aspect-ratio > 1.3) {
    .long {
      grid-template-columns: minmax(0, 1fr) auto;
      width: 100%;
      padding: var(--lip) 6px 0 0;
    }

    .long .name {
      flex-wrap: wrap;
      place-content: center;
      padding-right: 6px;
    }
  }

  @keyframes pop {
    from {
      scale: 0;
    }

    70% {
      scale: 1.25;
    }
  }
</style>
