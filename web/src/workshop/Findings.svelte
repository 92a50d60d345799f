<!-- @component The draft's mistakes, or how it differs from the game's own pack. Each leads to its cell. -->
<script lang="ts">
  import { tick } from "svelte";
  import type { Difference, DraftReport, Spotted } from "../generated/workshop";
  import { listed, number, tr } from "../language";
  import Dialog from "../parts/Dialog.svelte";
  import Icon from "../parts/Icon.svelte";
  import { useBench } from "./bench.svelte";
  import { rowsOf } from "./rows";
  import { quoted } from "./words";

  let { report, of, onclose }: { report: DraftReport; of: "mistakes" | "differences"; onclose(): void } =
    $props();

  const bench = useBench();

  function placeOf({ sheet: name, row, column }: Spotted | Difference, named = "") {
    const sheet = bench.sheetNamed(name);
    if (!sheet) return "";
    const parts = [
      sheet.single ? tr("Settings") : sheet.title,
      row === null ? named : bench.nameOf(sheet, row),
      column && (bench.columnOf(sheet, column)?.title ?? column),
    ];
    return parts.filter(Boolean).join(" › ");
  }

  function told({ kind, sheet: name, row, column, was }: Difference) {
    if (kind === "added") return tr("New");
    if (kind === "removed") return tr("Deleted. Press to bring it back.");
    if (kind === "reordered") return tr("In another order");
    const sheet = bench.sheetNamed(name)!;
    const now =
      rowsOf(bench.draft.pack, sheet)[row ?? 0]?.[column!] ?? bench.columnOf(sheet, column!)?.default;
    return tr("It was {was}, and is {now}.", { was: quoted(was), now: quoted(now) });
  }

  async function follow(found: Spotted | Difference) {
    onclose();
    await tick();
    if ("kind" in found && found.kind === "removed")
      await bench.bringBack(bench.sheetNamed(found.sheet)!, found.name);
    else await bench.reach(found);
  }
</script>

{#snippet lines(title: string, texts: string[])}
  {#if texts.length}
    <h3>{title}</h3>
    {#each texts as text}<p class="line" lang="en">{text}</p>{/each}
  {/if}
{/snippet}

<Dialog title={of === "mistakes" ? tr("Is it ready?") : tr("What you have changed")} {onclose}>
  {#if of === "differences"}
    {#if !report.differences.length}<p>{tr("It is the same as the usual cards.")}</p>{/if}
  {:else if report.mistakes.length}
    <p>{tr("Mend these, and then you can play, measure and print.")}</p>
  {:else if report.players.length}
    <p>
      {tr("It has no mistakes. Players that it can be set up for: {counts}.", {
        counts: listed(report.players.map(number)),
      })}
    </p>
  {:else}
    <p>{tr("It has no mistakes, but no table can be set up with it yet.")}</p>
  {/if}
  {#if report[of].length}
    <ul>
      {#each [...report[of]].sort((a, b) => Number("kind" in a && a.kind === "removed") - Number("kind" in b && b.kind === "removed")) as found}
        <li>
          <button class={"kind" in found ? found.kind : "wrong"} onclick={() => follow(found)}>
            {#if "kind" in found}
              <strong>{placeOf(found, found.name)}</strong><span>{told(found)}</span>
            {:else}
              <strong>{placeOf(found)}</strong><span lang="en">{found.message}</span>
            {/if}
            <Icon name="next" />
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  {#if of === "mistakes"}
    {@render lines(tr("What stands in the way"), report.failures)}
    {@render lines(tr("Notes"), report.notes)}
  {/if}
</Dialog>

<style>
  ul {
    display: grid;
    gap: 6px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  button,
  .line {
    position: relative;
    display: grid;
    width: 100%;
    padding: 7px 34px 7px 10px;
    border-left: 6px solid var(--soft-ink);
    border-radius: 8px;
    background: #fff;
    font-size: 0.9rem;
    text-align: left;
    overflow-wrap: anywhere;
  }

  button:hover {
    background: var(--shaded-paper);
  }

  .wrong {
    border-color: var(--danger);
  }

  .added,
  .changed {
    border-color: #2a86c7;
  }

  button :global(svg) {
    position: absolute;
    top: calc(50% - 0.575em);
    right: 10px;
  }
</style>
