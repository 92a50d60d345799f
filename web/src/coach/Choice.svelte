<!-- @component One costly choice: the move that was made beside the better one, and the chance of winning after each. -->
<script lang="ts">
  import type { CostlyChoice, MovePart } from "../generated/service";
  import { tr } from "../language";
  import type { Catalog } from "../play/shapes";
  import { chanceText, moveText } from "./words";

  let { choice, catalog }: { choice: CostlyChoice; catalog: Catalog } = $props();

  const detail = (line: MovePart[]) => line.findLast((part) => part.detail && !part.picks_up)?.detail;

  /** What its last answer does. If that does not tell the two moves apart, what its card says. */
  function effect(line: MovePart[]) {
    const card = line.find((part) => part.card)?.card;
    const printed = card && catalog.cards[card]?.text;
    return detail(choice.played) === detail(choice.better)
      ? printed || detail(line)
      : (detail(line) ?? printed);
  }
</script>

{#snippet move(title: string, line: MovePart[], chance: number, better = false)}
  <div class={["move", { better }]}>
    <p class="head">
      <strong>{title}</strong>
      <span>{tr("{chance} to win", { chance: chanceText(chance) })}</span>
    </p>
    <p class="what">{moveText(line, catalog)}</p>
    {#if effect(line)}<p class="effect">{effect(line)}</p>{/if}
  </div>
{/snippet}

<div class="moves">
  {@render move(tr("You chose"), choice.played, choice.chance)}
  {@render move(tr("Better"), choice.better, choice.better_chance, true)}
</div>

<style>
  .moves {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 5px;
  }

  .move {
    padding: 4px 6px;
    border: 2px solid #0000;
    border-radius: 10px;
    background: var(--shaded-paper);
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  .better {
    border-color: #2c7a3f;
    background: #e6f6dc;
  }

  .head {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 6px;
    margin-bottom: 3px;
    padding-bottom: 2px;
    border-bottom: 1px solid #2b163133;
    font-size: 0.8rem;
  }

  /* Beside the table there is height to spare, and little width. */
  @media (min-width: 900px) {
    .head {
      display: grid;
    }
  }

  .what {
    font-size: 0.9rem;
    font-weight: 700;
  }

  .effect {
    margin-top: 2px;
    font-size: 0.8rem;
  }
</style>
