<!-- @component A row as it is on the table. One that is no card, or cannot be drawn yet, gets a plain tile. -->
<script lang="ts">
  import type { SheetForm } from "../generated/workshop";
  import Art from "../parts/Art.svelte";
  import Face from "../parts/Face.svelte";
  import { useBench } from "./bench.svelte";
  import { rowsOf, textOf } from "./rows";

  let { sheet, row }: { sheet: SheetForm; row: number } = $props();

  const bench = useBench();
  const name = $derived(sheet.cards ? bench.faceOf(sheet, row) : null);
  const cells = $derived(rowsOf(bench.draft.pack, sheet)[row] ?? {});
  const columnsOf = (kind: string) => sheet.columns.filter((column) => column.kind === kind);
  const first = (kind: string) =>
    columnsOf(kind)
      .map((each) => textOf(cells[each.name] ?? each.default))
      .find(Boolean);
  const colour = $derived(/^#[\da-f]{6}$/i.exec(first("colour") ?? "")?.[0]);
</script>

{#snippet tile()}
  <div class="tile" style:--colour={colour} aria-hidden="true">
    {#if first("picture")}<div class="art"><Art name={first("picture")!} size="100%" /></div>{/if}
    {#each columnsOf("number").slice(0, 3) as { name, title, default: usual } (name)}
      <p><b>{textOf(cells[name] ?? usual)}</b> {title}</p>
    {/each}
  </div>
{/snippet}

{#if name}
  <!-- A face may read the rest of the catalog only once, and a game's own may not expect a draft. -->
  {#key `${name} ${bench.beyondCards}`}
    <svelte:boundary failed={tile}><Face card={{ name }} /></svelte:boundary>
  {/key}
{:else}
  {@render tile()}
{/if}

<style>
  .tile {
    display: grid;
    align-content: center;
    width: var(--card-w);
    height: calc(var(--card-w) * 1.4);
    padding: calc(var(--card-w) * 0.08);
    overflow: hidden;
    border: 2px solid var(--ink);
    border-radius: calc(var(--card-w) * 0.09);
    color: var(--ink);
    background: color-mix(in srgb, var(--colour, var(--paper)) 45%, var(--paper));
    box-shadow: 0 2px 5px #0006;
    font-size: calc(var(--card-w) * 0.115);
    line-height: 1.05;
    text-align: center;
  }

  .art {
    height: calc(var(--card-w) * 0.62);
  }

  b {
    display: block;
    font: 1.7em/1.05 var(--display);
  }
</style>
