<!-- @component One cell of a form: its name, its control, what is wrong with it and what it was. -->
<script lang="ts">
  import type { ColumnForm, SheetForm } from "../generated/workshop";
  import { tr } from "../language";
  import Icon from "../parts/Icon.svelte";
  import { useBench } from "./bench.svelte";
  import Cell from "./cells/Cell.svelte";
  import { quoted } from "./words";

  let { sheet, row, column }: { sheet: SheetForm; row: number; column: ColumnForm } = $props();

  const id = $props.id();
  const bench = useBench();
  const here = ({ column: name }: { column: string | null }) => name === column.name;
  const mistakes = $derived(bench.mistakesIn(sheet, row).filter(here));
  const difference = $derived(bench.differencesIn(sheet, row).find(here));
  const { least, most, kind, many } = $derived(column);
  const size = $derived(column.name === "name" ? "name" : many ? "" : kind);
  // These two need no explaining.
  const description = $derived(["name", "art"].includes(column.name) ? "" : column.description);

  function revert() {
    bench.set(sheet, row, column.name, difference!.was ?? undefined);
    void bench.focus(column.name, sheet);
  }
</script>

<div class={["cell", size, { wrong: mistakes.length }]} data-column={column.name}>
  <div class="top">
    <label for={id}>{column.title}</label>
    {#if kind === "number" && least !== null && most !== null}
      <span class="note">{tr("{least} to {most}", { least, most })}</span>
    {/if}
  </div>
  <Cell
    {sheet}
    {row}
    {column}
    attrs={{ id, "aria-describedby": `${id}-about`, "aria-invalid": mistakes.length > 0 || undefined }}
  />
  <div id="{id}-about">
    {#each mistakes as { message }}<p class="mistake" lang="en"><Icon name="warning" /> {message}</p>{/each}
    <p class="note">
      {description}{#if many && kind !== "name" && kind !== "choice"}{" "}{tr("One on each line.")}{/if}
    </p>
  </div>
  {#if difference}
    <button class="was" onclick={revert}>
      <Icon name="undo" /><span>{tr("Back to {value}", { value: quoted(difference.was) })}</span>
    </button>
  {/if}
</div>

<style>
  .cell {
    display: grid;
    flex: 1 1 100%;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 3px;
    min-width: 0;
  }

  .number,
  .truth,
  .choice {
    flex-basis: var(--field-w, 7.4rem);
    max-width: 12.5rem;
  }

  .name,
  .picture,
  .colour {
    flex-basis: var(--field-w, 10.5rem);
  }

  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 8px;
  }

  label {
    font: 1.05rem/1.2 var(--display);
  }

  .note {
    font-size: 0.78rem;
    line-height: 1.2;
  }

  .cell :global(.field:focus-visible) {
    outline-offset: 0;
    box-shadow: none;
  }

  .wrong :global(:is(.field, li):not(dialog *)) {
    border-color: var(--danger);
  }

  .was {
    display: flex;
    align-items: center;
    justify-self: start;
    gap: 4px;
    max-width: 100%;
    min-height: 26px;
    padding: 0 8px;
    border-radius: 13px;
    background: var(--changed);
    font-size: 0.78rem;
    font-weight: 700;
  }

  .was span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
