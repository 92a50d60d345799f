<!-- @component A printed draft's file, and what to know before using it. -->
<script lang="ts">
  import { tr } from "../../language";
  import { saveFile } from "../../save-file";
  import type { Finished } from "./job.svelte";

  let { finished, current }: { finished: Finished<"print">; current: boolean } = $props();

  const { asked, file, result } = $derived(finished);
</script>

{#if file}
  <button class={["button", { main: current }]} onclick={() => saveFile(file.content, file.name)}>
    {tr("Save {file}", { file: file.name })}
  </button>
  {#if asked.kind === "home"}
    <p>
      {asked.backs
        ? tr("Print it at 100%, on both sides, flipping on the long edge.")
        : tr("Print it at 100%, on one side.")}
    </p>
  {/if}
{/if}
{#if result.notes.length}<p class="notes" lang={asked.language}>{result.notes.join("\n")}</p>{/if}
{#if result.warnings.length}
  <div class="warnings">
    <strong>{tr("Check these before you print:")}</strong>
    <ul lang="en">
      {#each result.warnings as warning}<li>{warning}</li>{/each}
    </ul>
  </div>
{/if}

<style>
  button,
  p,
  li {
    overflow-wrap: anywhere;
  }

  .button.main {
    min-height: 54px;
  }

  .notes {
    white-space: pre-line;
  }

  .warnings {
    padding: 8px 12px;
    border-left: 4px solid var(--danger);
    border-radius: 6px;
    background: #fff;
  }

  ul {
    margin: 4px 0 0;
    padding-left: 1.2em;
    font-size: 0.875rem;
  }
</style>
