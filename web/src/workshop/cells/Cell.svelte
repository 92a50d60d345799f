<!-- @component The control for one cell, by its column's kind. In a grid it is `bare`: one line, with nothing beside it. -->
<script lang="ts">
  import type { ColumnForm, SheetForm } from "../../generated/workshop";
  import { tr } from "../../language";
  import { useBench } from "../bench.svelte";
  import { itemsOf, namesFor, rowsOf, textOf, typed } from "../rows";
  import Effects from "./Effects.svelte";
  import Picture from "./Picture.svelte";
  import Stepper from "./Stepper.svelte";

  interface Props {
    sheet: SheetForm;
    row: number;
    column: ColumnForm;
    bare?: boolean;
    /** For the element that holds the value: its label, its description and whether it is wrong. */
    attrs: Record<string, unknown>;
  }

  let { sheet, row, column, bare = false, attrs }: Props = $props();

  const bench = useBench();
  const value = $derived(rowsOf(bench.draft.pack, sheet)[row]?.[column.name]);
  const text = $derived(textOf(value));
  const usual = $derived(textOf(column.default));
  const shown = $derived(textOf(value ?? column.default));
  const control = $derived({ ...attrs, "data-value": "" });
  const choices = $derived([...column.choices.map(String), ...namesFor(bench.draft.pack, column)]);
  const isPicked = $derived(column.kind === "choice" || column.kind === "name");

  const set = (to: unknown) => bench.set(sheet, row, column.name, to);
  const type = (to: string) => bench.set(sheet, row, column.name, typed(column, to), true);
  const oninput = ({ currentTarget }: { currentTarget: { value: string } }) => type(currentTarget.value);

  function tick(item: string, on: boolean) {
    const others = itemsOf(shown).filter((each) => each !== item);
    set(on ? [...others, item] : others);
  }
</script>

{#snippet line()}
  <input class="field" value={text} placeholder={usual} autocomplete="off" {oninput} {...control} />
{/snippet}

{#if column.many && isPicked && !bare}
  <div class="row" role="group" aria-label={column.title}>
    {#each new Set([...choices, ...itemsOf(shown)]) as item (item)}
      <label class="button small" translate="no">
        <input
          type="checkbox"
          data-value
          checked={itemsOf(shown).includes(item)}
          onchange={({ currentTarget }) => tick(item, currentTarget.checked)}
        />{item}
      </label>
    {/each}
  </div>
{:else if column.many || text.includes("\n") || (column.kind === "prose" && !bare && !column.required && !/^name\b/.test(column.name))}
  {const code = $derived(column.kind !== "prose")}
  {const lines = $derived(
    text.split("\n").reduce((sum, each) => sum + (code ? 1 : Math.ceil(each.length / 42) || 1), 0),
  )}
  <textarea
    class={["field", { code }]}
    rows={bare ? 1 : Math.min(16, lines + Number(column.many))}
    wrap={code || bare ? "off" : "soft"}
    spellcheck={!code}
    value={text}
    placeholder={usual}
    {oninput}
    {...control}></textarea>
{:else if isPicked}
  <select
    class="field"
    value={shown}
    onchange={({ currentTarget }) => set(typed(column, currentTarget.value))}
    {...control}
  >
    {#if !shown || (!column.required && !usual)}<option value="">{tr("(none)")}</option>{/if}
    {#each new Set([...choices, ...itemsOf(shown)]) as choice (choice)}
      <option value={choice} translate="no">{column.kind === "choice" ? bench.word(choice) : choice}</option>
    {/each}
  </select>
{:else if column.kind === "truth" && typeof (value ?? false) === "boolean"}
  <input
    type="checkbox"
    class="truth"
    checked={shown === "true"}
    onchange={({ currentTarget }) => set(currentTarget.checked)}
    {...control}
  />
{:else if column.kind === "number" && !bare}
  <Stepper
    {text}
    {usual}
    least={column.least}
    most={column.most}
    label={column.title}
    {type}
    attrs={control}
  />
{:else if column.kind === "effects" && !bare}
  <Effects {column} text={shown} {set} {type} attrs={control} />
{:else if column.kind === "picture"}
  <Picture {column} name={shown} {bare} {set} attrs={control} />
{:else if column.kind === "colour"}
  <div class="colour">
    <input
      type="color"
      aria-label={tr("Pick the colour: {column}", { column: column.title })}
      tabindex={bare ? -1 : 0}
      value={/^#[\da-f]{6}$/i.test(shown) ? shown : "#ffffff"}
      {oninput}
    />{@render line()}
  </div>
{:else}
  {@render line()}
{/if}

<style>
  textarea {
    display: block;
    padding-block: 9px;
    font: inherit;
    resize: vertical;
  }

  .code {
    font-family: monospace;
  }

  .truth {
    width: 26px;
    height: 26px;
    margin: 4px 8px;
    vertical-align: middle;
  }

  .colour {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  [type="color"] {
    flex: none;
    width: 34px;
    height: 34px;
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
  }
</style>
