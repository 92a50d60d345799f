<!-- @component The row in hand, large, with its rules text. -->
<script lang="ts">
  import { tr } from "../language";
  import Icon from "../parts/Icon.svelte";
  import { useBench } from "./bench.svelte";
  import RowFace from "./RowFace.svelte";

  const bench = useBench();
  const { sheet, row } = $derived(bench);
  const card = $derived(bench.cardOf(sheet, row));
</script>

<section class="stage" aria-label={tr("As it will look")}>
  <div class="piece"><RowFace {sheet} {row} /></div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex: a text that scrolls must be reachable by keyboard -->
  <div class="words" tabindex="0" role="group" aria-label={tr("Rules text")}>
    <h2>{bench.nameOf(sheet, row)}</h2>
    {#if card}<p>{card.text}</p>{/if}
    {#if card?.flavour_text}<p class="flavour">{card.flavour_text}</p>{/if}
    {#if card && bench.mistakesIn(sheet, row).length}
      <p class="aside">
        <Icon name="warning" />
        {tr("A cell with a mistake is drawn with another value for now.")}
      </p>
    {/if}
  </div>
  <div class="row">
    <button class="button small" onclick={() => bench.copy()}><Icon name="copy" />{tr("Duplicate")}</button>
    <button class="button small" onclick={() => bench.remove()}><Icon name="bin" />{tr("Delete")}</button>
  </div>
</section>

<style>
  .stage {
    --card-w: 112px;
    display: grid;
    grid-template: minmax(0, 1fr) auto / auto minmax(0, 1fr);
    gap: 6px 12px;
    height: calc(var(--card-w) * 1.4 + 16px);
    padding: 8px 10px;
  }

  .piece {
    grid-row: span 2;
  }

  .words {
    overflow-y: auto;
    color: #fff;
    font-size: 0.875rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
    text-shadow: 0 1px 2px #0008;
  }

  h2 {
    margin-bottom: 3px;
    font-size: 1.2rem;
  }

  .flavour {
    margin-top: 4px;
    font-style: italic;
  }

  .aside {
    margin-top: 6px;
    padding: 4px 8px;
    border-radius: 8px;
    background: var(--deep);
    font-size: 0.78rem;
  }

  .row {
    gap: 6px;
  }

  .button {
    padding-inline: 0.5em;
  }

  @media (min-width: 900px) and (min-height: 500px) {
    .stage {
      --card-w: clamp(170px, min(18vw, 38vh), 320px);
      grid-template: auto minmax(0, auto) auto / var(--card-w);
      align-content: start;
      gap: 12px;
      height: 100%;
      padding: 12px 6px;
      text-align: center;
    }

    .piece {
      grid-row: auto;
      filter: drop-shadow(0 10px 14px #0007);
    }

    .row {
      justify-content: center;
    }
  }
</style>
