<!-- @component A game on one screen: its goal, a turn and its end, pictured with its own cards. -->
<script lang="ts">
  import type { Summary, SummaryPoint } from "../generated/service";
  import { tr } from "../language";
  import { lookOf } from "../looks";
  import Art from "../parts/Art.svelte";
  import Face from "../parts/Face.svelte";
  import { NOBODY_PLAYING } from "../play/source";
  import { provideTable, Table } from "../play/table.svelte";
  import Listen from "../reading/Listen.svelte";
  import Prose from "../reading/Prose.svelte";
  import { oneStopForWords } from "../reading/roving";

  let { summary }: { summary: Summary } = $props();

  // Faces are drawn from a table, and the one that is open may have other cards.
  // svelte-ignore state_referenced_locally
  const { catalog, view } = summary;
  provideTable(new Table(lookOf(catalog.game), catalog, view, NOBODY_PLAYING));
</script>

{#snippet point({ title, text, cards, art }: SummaryPoint)}
  {const count = $derived(cards.length + art.length)}
  <div class="point">
    <div class="picture felt" style:--count={count} aria-hidden="true">
      {#each cards as name, place}
        <div class="piece" style:--place={place - (count - 1) / 2}><Face card={{ name }} /></div>
      {/each}
      {#each art as name, place}
        <div class="piece" style:--place={cards.length + place - (count - 1) / 2}>
          <Art {name} size="100%" />
        </div>
      {/each}
    </div>
    <p><strong>{title}</strong> <Prose {text} /></p>
  </div>
{/snippet}

<Listen lines={[summary.goal, ...summary.turn, summary.end].flatMap(({ title, text }) => [title, text])} />
<div class="summary" {@attach oneStopForWords}>
  <section class="goal">
    <h3>{tr("The goal")}</h3>
    {@render point(summary.goal)}
  </section>
  <section class="turn">
    <h3>{tr("Your turn")}</h3>
    {#each summary.turn as each}{@render point(each)}{/each}
  </section>
  <section class="end">
    <h3>{tr("How it ends")}</h3>
    {@render point(summary.end)}
  </section>
</div>

<style>
  .summary {
    --card-w: 50px;
    --picture-w: 108px;
    display: grid;
    gap: 8px 20px;
    margin-top: -8px;
    font-size: 0.9rem;
    line-height: 1.15;
  }

  section {
    display: grid;
    align-content: start;
    gap: 4px 14px;
  }

  h3 {
    grid-column: 1 / -1;
    color: var(--soft-ink);
    font-size: 0.95rem;
  }

  .point {
    display: flex;
    align-items: center;
    gap: 10px;
  }

  strong {
    display: block;
    margin-bottom: 1px;
    font: 1.2em/1.1 var(--display);
  }

  .picture {
    position: relative;
    flex: none;
    width: var(--picture-w);
    height: calc(var(--card-w) * 1.4 + 12px);
    border-radius: 12px;
    color: var(--paper);
  }

  /* A fan, which closes up as far as it must to stay on the felt. */
  .piece {
    --spread: min(var(--card-w) * 0.95, (var(--picture-w) - var(--card-w) - 12px) / max(1, var(--count) - 1));
    position: absolute;
    top: 6px;
    bottom: 6px;
    left: calc(50% - var(--card-w) / 2 + var(--place) * var(--spread));
    width: var(--card-w);
    rotate: calc(var(--place) * 6deg);
  }

  @media (min-width: 720px) {
    .summary {
      --card-w: 70px;
      --picture-w: 176px;
      grid-template: "goal end" "turn turn" / 1fr 1fr;
      gap: 12px 20px;
      font-size: 0.95rem;
    }

    h3 {
      font-size: 1.1rem;
    }

    .goal {
      grid-area: goal;
    }

    .end {
      grid-area: end;
    }

    .turn {
      --card-w: 104px;
      --picture-w: 238px;
      grid-area: turn;
      grid-template-columns: repeat(auto-fill, minmax(210px, 1fr));
    }

    .turn .point {
      flex-direction: column;
      gap: 6px;
      text-align: center;
    }

    .turn .picture {
      width: 100%;
    }
  }
</style>
