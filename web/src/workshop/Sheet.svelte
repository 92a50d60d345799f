<!-- @component A sheet of rows, as cards or as a grid, with the ways to find one and to add one. -->
<script lang="ts">
  import { tr } from "../language";
  import Icon from "../parts/Icon.svelte";
  import { useBench } from "./bench.svelte";
  import Gallery from "./Gallery.svelte";
  import Grid from "./Grid.svelte";
  import Search from "./Search.svelte";

  const bench = useBench();
  const { sheet } = $derived(bench);
  const ofTheSheet = $derived(
    bench.report?.mistakes.filter((each) => each.sheet === sheet.name && each.row === null) ?? [],
  );
  const adding = $derived(sheet.cards ? tr("Add a card") : tr("Add a row"));
</script>

<section class="sheet" aria-label={sheet.title}>
  {#if bench.rows.length}
    <div class="row tools">
      <Search label={tr("Find")} bind:value={bench.search} />
      <button class="button small" onclick={() => (bench.asGrid = !bench.asGrid)}>
        {#if bench.asGrid}<Icon name="cards" />{tr("Cards")}{:else}<Icon name="grid" />{tr("Grid")}{/if}
      </button>
      <button class="button small add" onclick={() => bench.add()}><Icon name="plus" />{adding}</button>
    </div>
    {#each ofTheSheet as { message }}<p class="mistake" lang="en"><Icon name="warning" /> {message}</p>{/each}
    {#if !bench.found.length}
      <p class="empty" role="status">{tr("Nothing matches.")}</p>
    {:else}
      <div class={["rows", { grid: bench.asGrid }]}>
        {#if bench.asGrid}<Grid />{:else}<Gallery />{/if}
      </div>
    {/if}
  {:else}
    <div class="empty">
      <button class="first" onclick={() => bench.add()}><Icon name="plus" />{adding}</button>
      <p>{sheet.description || tr("There is nothing on this sheet yet.")}</p>
    </div>
  {/if}
</section>

<style>
  .sheet {
    display: flex;
    flex-direction: column;
    gap: 6px;
    height: 100%;
    padding: 8px 8px 0;
  }

  .tools {
    flex-wrap: nowrap;
    gap: 6px;
  }

  .button {
    flex: none;
    min-height: 38px;
    padding-inline: 0.55em;
  }

  .add {
    background: var(--accent);
  }

  .rows {
    position: relative;
    min-height: 0;
    overflow: auto;
  }

  .grid {
    margin-bottom: 8px;
    border: 3px solid var(--ink);
    border-radius: 12px;
  }

  .empty {
    display: grid;
    justify-items: center;
    gap: 14px;
    margin: auto;
    color: #fff;
    text-align: center;
  }

  .first {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 10px;
    width: 180px;
    height: 252px;
    border: 4px dashed var(--glow);
    border-radius: 18px;
    background: #0004;
    font: 1.4rem var(--display);
  }

  .first:hover {
    border-style: solid;
  }

  .first :global(svg) {
    font-size: 3rem;
  }
</style>
