<!-- @component The choices for measuring, and what was found. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { About } from "../../generated/engine";
  import { tr } from "../../language";
  import Variants from "../../pages/Variants.svelte";
  import { saveFile } from "../../save-file";
  import Checkbox from "../../shell/Checkbox.svelte";
  import type { Job } from "./job.svelte";
  import JobForm from "./JobForm.svelte";
  import Players from "./Players.svelte";

  let { job, about, pack }: { job: Job<"measure">; about: About; pack: Record<string, unknown> } = $props();

  const REPORT_KEPT_MS = 3_600_000;

  const last = untrack(() => job.asked);
  let chosen = $state({
    players: last?.players ?? untrack(() => about.players.default),
    variants: last?.variants ?? [],
    compare: last?.compare ?? true,
    games: 500,
  });

  /** The report's own policy lets it run and load nothing, and a blob is held to this page's as well. */
  function open(report: Blob) {
    const address = URL.createObjectURL(new Blob([report], { type: "text/html;charset=utf-8" }));
    window.open(address, "_blank", "noopener");
    setTimeout(() => URL.revokeObjectURL(address), REPORT_KEPT_MS);
  }
</script>

<JobForm
  {job}
  asked={{ game: about.id, pack, ...chosen }}
  button={tr("Measure it")}
  doing={({ done, total }) =>
    done < total ? tr("Played {done} of {total} games", { done, total }) : tr("Writing the report…")}
>
  <Players {about} bind:value={chosen.players} />
  <details>
    <summary>{tr("More choices")}</summary>
    <div class="stack">
      <Checkbox title={tr("Compare")} bind:checked={chosen.compare}>
        {tr("Play the game's own cards too, on the same deals.")}
      </Checkbox>
      <Variants {about} bind:chosen={chosen.variants} />
    </div>
  </details>

  {#snippet result({ file, whyNoFile })}
    {#if file}
      <div class="row">
        <button class="button" onclick={() => open(file.content)}>{tr("Open the whole report")}</button>
        <button class="button" onclick={() => saveFile(file.content, file.name)}>
          {tr("Save the report")}
        </button>
      </div>
    {:else}
      <p class="error">{tr("The whole report could not be written.")} {whyNoFile}</p>
    {/if}
  {/snippet}
</JobForm>
