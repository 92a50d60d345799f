<!-- @component The choices for measuring, and what was found. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { About } from "../../generated/engine";
  import { tr } from "../../language";
  import Variants from "../../pages/Variants.svelte";
  import { saveFile } from "../../save-file";
  import Checkbox from "../../shell/Checkbox.svelte";
  import RadioButtons from "../../shell/RadioButtons.svelte";
  import Findings from "./Findings.svelte";
  import type { Job } from "./job.svelte";
  import JobForm from "./JobForm.svelte";
  import { count } from "./figures";
  import Players from "./Players.svelte";

  interface Props {
    job: Job<"measure">;
    about: About;
    pack: Record<string, unknown>;
    players?: number;
  }

  let { job, about, pack, players }: Props = $props();

  const REPORT_KEPT_MS = 3_600_000;

  const last = untrack(() => job.asked);
  let chosen = $state({
    players: last?.players ?? untrack(() => players ?? about.players.default),
    variants: last?.variants ?? [],
    compare: last?.compare ?? true,
    question: last?.question ?? null,
    effort: last?.effort ?? "usual",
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
  asked={{ ...chosen, game: about.id, pack, compare: chosen.compare || chosen.question === "edits" }}
  button={tr("Measure it")}
  doing={({ done, total }) =>
    done < total
      ? tr("Played {done} of {total} games", { done: count(done), total: count(total) })
      : tr("Writing the report…")}
>
  <p>{tr("Bots play your draft many times, to see how strong each edit is and whether the game is fair.")}</p>
  <Players {about} bind:value={chosen.players} />
  <details>
    <summary>{tr("More choices")}</summary>
    <div class="stack">
      <RadioButtons
        legend={tr("What to measure")}
        choices={[
          [null, tr("Everything")],
          ["edits", tr("My edits")],
          ["turn-order", tr("Turn order")],
          ["length", tr("Length")],
        ]}
        bind:value={chosen.question}
      />
      <RadioButtons
        legend={tr("How thorough")}
        choices={[
          ["quick", tr("Quick")],
          ["usual", tr("Usual")],
          ["thorough", tr("Thorough")],
        ]}
        bind:value={chosen.effort}
      />
      {#if chosen.question !== "edits"}
        <Checkbox title={tr("Compare")} bind:checked={chosen.compare}>
          {tr("Play the game's own cards too, on the same deals.")}
        </Checkbox>
      {/if}
      <Variants {about} bind:chosen={chosen.variants} />
    </div>
  </details>

  {#snippet result({ asked, result, file, whyNoFile })}
    <Findings measured={result} compared={!!asked.compare} />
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
