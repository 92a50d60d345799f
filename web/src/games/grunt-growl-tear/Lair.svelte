<!-- @component The Monsters that are still to be picked. -->
<script lang="ts">
  import { SeatPlate, Target, tr } from "$parts";
  import Figure from "./Figure.svelte";
  import Key from "./Key.svelte";
  import Stats from "./Stats.svelte";
  import { useArena } from "./arena";

  const table = useArena();
  const torsos = $derived(
    table
      .zone("lair")
      .cards.map(({ name }) => table.card(name))
      .filter((card) => "spots" in card),
  );
</script>

<div class="lair">
  <div class="rivals">
    {#each table.rivals as seat (seat)}
      {const torso = $derived(table.zone("body", seat).cards[0])}
      <div class="rival">
        <SeatPlate {seat} /><span data-seat-score={seat}>
          {torso ? table.title(torso.name) : tr("Yet to pick")}
        </span>
      </div>
    {/each}
  </div>
  <div class="cages">
    {#each torsos as torso (torso.name)}
      <Target spot={(option) => option.card === torso.name} class="cage">
        <div class="portrait"><Figure torso={torso.name} /></div>
        <h3>{torso.title} <small>{torso.role}</small></h3>
        <div class="chips"><Stats values={torso.totals} /></div>
        <p class="blurb">{torso.blurb}</p>
        <p class="abilities">{torso.abilities}</p>
      </Target>
    {/each}
  </div>
  <Key />
</div>

<style>
  .lair {
    display: flex;
    flex-direction: column;
    gap: 0.55em;
    min-height: 100%;
    padding: 0.4em 0.6em;
    font-size: clamp(11px, min(2.4cqw, 2.4cqh), 20px);
    line-height: 1.1;
  }

  .rivals,
  .rival,
  .chips {
    display: flex;
    justify-content: center;
  }

  .rivals {
    gap: 0.8em;
  }

  .rival {
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.4em;
    min-width: 0;
  }

  .cages {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.7em;
  }

  .cages > :global(.cage) {
    display: grid;
    grid-template: "portrait name" 1fr "chips chips" auto "blurb blurb" auto "abilities abilities" auto / 48% minmax(
        0,
        1fr
      );
    align-items: center;
    gap: 0.2em;
    padding: 0.3em;
    background: color-mix(in srgb, var(--deep) 75%, transparent);
    text-align: center;
  }

  .portrait {
    position: relative;
    grid-area: portrait;
    align-self: stretch;
    min-height: 3.4em;
    background: radial-gradient(circle closest-side, #fff4d666, #fff4d61a 75%, transparent);
  }

  .portrait > :global(svg) {
    position: absolute;
  }

  h3 {
    grid-area: name;
    color: var(--accent);
    font-size: 1.3em;
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    color: var(--paper);
    font-size: 0.8em;
  }

  .chips {
    flex-wrap: wrap;
    grid-area: chips;
    gap: 2px;
  }

  .blurb {
    grid-area: blurb;
    font-weight: 700;
  }

  .abilities {
    grid-area: abilities;
    min-height: 2.2em;
  }

  /* Where only one fits, the options below list the abilities. */
  .blurb:not(:empty) + .abilities {
    display: none;
  }

  @container table (aspect-ratio > 1.2) {
    .cages {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
  }

  @container table (width >= 580px) and (height >= 480px) {
    .lair {
      gap: 0.7em;
      padding: 0.8em 1.2em;
    }

    .cages > :global(.cage) {
      grid-template-columns: 55% minmax(0, 1fr);
    }

    h3 {
      font-size: 1.6em;
    }

    .blurb:not(:empty) + .abilities {
      display: block;
    }
  }
</style>
