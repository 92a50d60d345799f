<!-- @component A tab for each sheet of rows, and one for all the settings. -->
<script lang="ts">
  import type { SheetForm } from "../generated/workshop";
  import { number, tr, trn } from "../language";
  import Icon from "../parts/Icon.svelte";
  import { useBench } from "./bench.svelte";
  import { rowsOf } from "./rows";

  const bench = useBench();
  const { sheets } = bench.form;
  const lists = sheets.filter(({ single }) => !single).sort((a, b) => Number(b.cards) - Number(a.cards));
  const together = (one?: SheetForm, other?: SheetForm) => one === other || (one?.single && other?.single);

  function turnTo(sheet: SheetForm) {
    bench.turnTo(sheet);
    bench.inHand = false;
  }
</script>

<nav aria-label={tr("Sheets")}>
  {#each [...lists, sheets[0]] as sheet (sheet.name)}
    {const mistakes = $derived(
      bench.mistakes.filter((each) => together(bench.sheetNamed(each.sheet), sheet)).length,
    )}
    <button aria-current={together(sheet, bench.sheet) ? "page" : undefined} onclick={() => turnTo(sheet)}>
      {#if sheet.single}
        <Icon name="sliders" />{tr("Settings")}
      {:else}
        {sheet.title} <span class="count">{number(rowsOf(bench.draft.pack, sheet).length)}</span>
      {/if}
      {#if mistakes}
        <span class="wrong" role="img" aria-label={trn("{count} mistake", "{count} mistakes", mistakes)}>
          <Icon name="warning" />
        </span>
      {/if}
    </button>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex: 1;
    align-self: end;
    gap: 4px;
    min-width: 0;
    overflow-x: auto;
  }

  button {
    display: flex;
    flex: none;
    align-items: center;
    gap: 6px;
    min-height: 38px;
    padding: 0 12px;
    border-radius: 12px 12px 0 0;
    background: #ffffff14;
    font: 1.05rem var(--display);
    outline-offset: -3px;
    box-shadow: none;
  }

  [aria-current] {
    color: var(--ink);
    background: var(--accent);
  }

  .count {
    font: 700 0.78rem var(--body);
  }

  .wrong {
    padding: 2px 4px;
    border-radius: 8px;
    color: #fff;
    background: var(--danger);
    font-size: 0.75rem;
  }
</style>
