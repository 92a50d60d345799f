<!-- @component A row's cells as a form. What a card does comes first, and its translations are folded away. -->
<script lang="ts">
  import type { ColumnForm, SheetForm } from "../generated/workshop";
  import { tr } from "../language";
  import { lookOf } from "../looks";
  import Icon from "../parts/Icon.svelte";
  import { useBench } from "./bench.svelte";
  import Field from "./Field.svelte";
  import { PACK, rowsOf } from "./rows";

  let { sheet, row }: { sheet: SheetForm; row: number } = $props();

  const bench = useBench();
  const cells = $derived(rowsOf(bench.draft.pack, sheet)[row] ?? {});

  function rank({ name, kind, many }: ColumnForm) {
    const pinned = { name: 0, title: 0, art: 1, source: 4 }[name];
    return pinned ?? (kind === "prose" || (many && kind === "text") ? 3 : 2);
  }

  const columns = $derived([...sheet.columns].sort((a, b) => rank(a) - rank(b)));
  /** Cells of columns that the game has since lost. */
  const strays = $derived(
    sheet.name === PACK ? [] : Object.keys(cells).filter((each) => !bench.columnOf(sheet, each)),
  );
  const translations = $derived(
    bench.languages.flatMap((language) =>
      columns
        .filter((each) => each.translatable)
        .map(({ name }) => bench.columnOf(sheet, `${name}:${language}`)!),
    ),
  );
  const mistakes = $derived(bench.mistakesIn(sheet, row));
  const ofTheRow = $derived(mistakes.filter(({ column }) => !bench.columnOf(sheet, column ?? "")));
  const painter = $derived(lookOf(bench.about.id).painters?.[sheet.name]?.());
</script>

<div class="form stack" data-row="{sheet.name}/{row}" onfocusout={() => bench.draft.endRun()}>
  {#each ofTheRow as { message }}<p class="mistake" lang="en"><Icon name="warning" /> {message}</p>{/each}
  {#each strays as name (name)}
    <button class="button small" onclick={() => bench.set(sheet, row, name, undefined)}>
      {tr("Remove: {name}", { name })}
    </button>
  {/each}
  {#await painter then loaded}
    {#if loaded}
      <loaded.default
        {cells}
        pack={bench.draft.pack}
        set={(column, value) => bench.set(sheet, row, column, value, true)}
        done={() => bench.draft.endRun()}
      />
    {/if}
  {:catch}<!-- The form below holds all that it would. -->{/await}
  <div class="fields">
    {#each columns as column (column.name)}<Field {sheet} {row} {column} />{/each}
  </div>
  {#if translations.length}
    <details>
      <summary>
        {tr("Translations")}
        {#if mistakes.some(({ column }) => column?.includes(":"))}<span class="error">
            <Icon name="warning" />
          </span>{/if}
      </summary>
      <div class="fields">
        {#each translations as column (column.name)}<Field {sheet} {row} {column} />{/each}
      </div>
    </details>
  {/if}
</div>

<style>
  .fields {
    display: flex;
    flex-wrap: wrap;
    gap: 12px;
  }

  summary {
    padding-block: 6px;
    font: 1.05rem var(--display);
    cursor: pointer;
  }
</style>
