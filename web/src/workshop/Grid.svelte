<!-- @component A sheet as a spreadsheet has it. It takes a block of cells that was copied from one. -->
<script lang="ts">
  import { useBench } from "./bench.svelte";
  import Cell from "./cells/Cell.svelte";
  import { languagesOf, pastedBlock, rowsOf, typed, withNamesKept, withRows } from "./rows";
  import { tr } from "../language";

  const MOST_PASTED = 500;
  const WIDTHS = {
    number: 4.5,
    truth: 4.5,
    choice: 8.5,
    colour: 9,
    picture: 10,
    name: 11,
    text: 12,
    prose: 12,
    effects: 19,
  };

  const id = $props.id();
  const bench = useBench();
  const { sheet, found } = $derived(bench);
  const stop = $derived(found.includes(bench.row) ? bench.row : found[0]);
  const translated = $derived(languagesOf(bench.draft.pack, [sheet]).join());
  const columns = $derived(
    sheet.columns.flatMap((column) => {
      const languages = column.translatable && translated ? translated.split(",") : [];
      return [column, ...languages.map((code) => bench.columnOf(sheet, `${column.name}:${code}`)!)];
    }),
  );

  const columnAt = ({ target }: Event) => {
    const cell = (target as Element).closest<HTMLElement>("dialog, [data-column]");
    return columns.findIndex(({ name }) => name === cell?.dataset.column);
  };

  function onkeydown(press: KeyboardEvent) {
    const [place, control] = [columnAt(press), press.target as HTMLInputElement];
    if (place < 0 || press.altKey || press.ctrlKey || press.metaKey || press.isComposing) return;
    const isLine = control.tagName === "INPUT" && control.type === "text";
    const down = { ArrowUp: -1, ArrowDown: 1, Enter: isLine ? (press.shiftKey ? -1 : 1) : 0 }[press.key];
    const { selectionStart: start, selectionEnd: end, value } = control;
    const [atStart, atEnd] = typeof start === "number" ? [start === 0, end === value.length] : [true, true];
    const across = { ArrowLeft: -Number(atStart), ArrowRight: Number(atEnd) }[press.key];
    // In a list, the arrows keep to its lines until the first or the last.
    const passed =
      control.tagName === "TEXTAREA" && down ? (down < 0 ? value.slice(0, start!) : value.slice(end!)) : "";
    if ((!down && !across) || passed.includes("\n") || (press.shiftKey && press.key !== "Enter")) return;
    press.preventDefault();
    bench.row = found[found.indexOf(bench.row) + (down ?? 0)] ?? bench.row;
    void bench.focus((columns[place + (across ?? 0)] ?? columns[place]).name);
  }

  function onpaste(paste: ClipboardEvent) {
    const [place, text] = [columnAt(paste), paste.clipboardData?.getData("text/plain") ?? ""];
    const block = pastedBlock(text).slice(0, MOST_PASTED);
    const isList = columns[place]?.many && !text.includes("\t");
    if (place < 0 || isList || (block.length === 1 && block[0].length === 1)) return;
    paste.preventDefault();
    const below = found.slice(found.indexOf(bench.row));
    bench.draft.change(
      (pack) => {
        for (const [line, texts] of block.entries()) {
          const row = below[line] ?? rowsOf(pack, sheet).length;
          if (line >= below.length)
            pack = withRows(pack, sheet, [...rowsOf(pack, sheet), bench.newRow(pack)]);
          for (const [step, column] of columns.slice(place, place + texts.length).entries())
            pack = withNamesKept(
              pack,
              bench.form.sheets,
              sheet,
              row,
              column.name,
              typed(column, texts[step]),
            );
        }
        return pack;
      },
      { sheet: sheet.name, row: bench.row },
    );
  }
</script>

<!-- The keys are those of its cells' own controls. -->
<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<table aria-label={sheet.title} {onkeydown} {onpaste} onfocusout={() => bench.draft.endRun()}>
  <thead>
    <tr>
      {#each columns as { name, title, description, kind } (name)}
        <th scope="col" title={description} style:min-width="{WIDTHS[kind]}rem">{title}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each found as row (`${sheet.name}/${row}`)}
      {const mistakes = $derived(bench.mistakesIn(sheet, row))}
      {const differences = $derived(bench.differencesIn(sheet, row))}
      <tr
        class={{ current: row === bench.row }}
        data-row="{sheet.name}/{row}"
        onfocusin={() => (bench.row = row)}
      >
        {#each columns as column, place (column.name)}
          {const wrong = $derived(
            mistakes.filter((each) => each.column === column.name || (!each.column && !place)),
          )}
          {const changed = $derived(
            differences.some((each) => each.column === column.name || each.kind === "added"),
          )}
          {const about = $derived(wrong.length ? `${id}-${row}-${place}` : undefined)}
          <td class={[column.kind, { wrong: wrong.length, changed }]} data-column={column.name}>
            <Cell
              {sheet}
              {row}
              {column}
              bare
              attrs={{
                "aria-label": tr("{column} of {row}", {
                  column: column.title,
                  row: bench.nameOf(sheet, row),
                }),
                "aria-invalid": wrong.length > 0 || undefined,
                "aria-describedby": about,
                tabindex: row === stop ? 0 : -1,
              }}
            />
            {#if about}<p class="mistake" id={about} lang="en">
                {wrong.map(({ message }) => message).join(" ")}
              </p>{/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    min-width: 100%;
    border-spacing: 0;
    color: var(--ink);
    font-size: 0.9rem;
  }

  th {
    position: sticky;
    top: 0;
    z-index: 3;
    padding: 7px 10px;
    color: var(--paper);
    background: var(--ink);
    font: 0.95rem/1.1 var(--display);
    text-align: left;
  }

  td {
    position: relative;
    padding: 0;
    border: solid #d9c9b0;
    border-width: 0 1px 1px 0;
    background: var(--paper);
  }

  .current td {
    background: #fff;
    box-shadow:
      inset 0 -2px var(--ink),
      inset 0 2px var(--ink);
  }

  td.changed {
    background: var(--changed);
  }

  td.wrong {
    background: #ffd5dc;
  }

  /* The mark says so without colour. */
  td.wrong::before {
    position: absolute;
    top: 0;
    right: 0;
    border: 6px solid var(--danger);
    border-color: var(--danger) var(--danger) transparent transparent;
    content: "";
  }

  td > :global(.field),
  td > :global(div > .field) {
    min-height: 36px;
    border: 0;
    border-radius: 0;
    background: none;
    outline-offset: -3px;
    box-shadow: none;
    resize: none;
    scroll-margin: 44px 0 60px var(--pinned, 0px);
  }

  td > :global(textarea:not(:focus)) {
    overflow: hidden;
  }

  td > :global(textarea:focus) {
    min-height: 7rem;
  }

  .number > :global(input) {
    font-weight: 700;
    text-align: right;
  }

  .mistake {
    position: absolute;
    top: 100%;
    left: 0;
    z-index: 2;
    width: 17rem;
    box-shadow: 0 3px 8px #0006;
    pointer-events: none;
  }

  td:not(:focus-within, :hover) .mistake {
    display: none;
  }

  @media (min-width: 700px) {
    table {
      --pinned: 12.5rem;
    }

    :is(td, th):first-child {
      position: sticky;
      left: 0;
      z-index: 1;
      font-weight: 700;
    }

    td:first-child:is(:focus-within, :hover) {
      z-index: 2;
    }

    th:first-child {
      z-index: 4;
      font-weight: 400;
    }
  }
</style>
