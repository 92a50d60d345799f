<!-- @component The choices for printing, and the file that they gave. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { About } from "../../generated/engine";
  import { ownName, spoken, tr } from "../../language";
  import Variants from "../../pages/Variants.svelte";
  import { saveFile } from "../../save-file";
  import Checkbox from "../../shell/Checkbox.svelte";
  import RadioButtons from "../../shell/RadioButtons.svelte";
  import type { Job } from "./job.svelte";
  import JobForm from "./JobForm.svelte";
  import Players from "./Players.svelte";

  interface Props {
    job: Job<"print">;
    about: About;
    languages: string[];
    pack: Record<string, unknown>;
  }

  let { job, about, languages, pack }: Props = $props();

  const last = untrack(() => job.asked);
  let chosen = $state({
    players: last?.players ?? untrack(() => about.players.default),
    variants: last?.variants ?? [],
    paper: last?.paper ?? (/-(US|CA|MX|CL|CO|PH)$/.test(navigator.language) ? "letter" : "a4"),
    low_ink: last?.low_ink ?? false,
    backs: last?.backs ?? true,
    rules: last?.rules ?? true,
    language: last?.language ?? spoken(),
  });
</script>

<JobForm
  {job}
  asked={{ game: about.id, pack, ...chosen }}
  button={tr("Make the PDF")}
  doing={() => tr("Working on it…")}
>
  <RadioButtons
    legend={tr("Paper")}
    choices={[
      ["a4", tr("A4")],
      ["letter", tr("US Letter")],
    ]}
    bind:value={chosen.paper}
  />
  <details>
    <summary>{tr("More choices")}</summary>
    <div class="stack">
      <div>
        <Checkbox title={tr("Low ink")} bind:checked={chosen.low_ink}>
          {tr("Outlines in place of coloured grounds.")}
        </Checkbox>
        <Checkbox title={tr("Backs")} bind:checked={chosen.backs}>
          {tr("For printing on both sides.")}
        </Checkbox>
        <Checkbox title={tr("Rules")} bind:checked={chosen.rules}>{tr("End with the rulebook.")}</Checkbox>
      </div>
      <RadioButtons
        legend={tr("Language")}
        choices={languages.map((code) => [code, ownName(code)])}
        bind:value={chosen.language}
      />
      <Players {about} bind:value={chosen.players} />
      <Variants {about} bind:chosen={chosen.variants} />
    </div>
  </details>

  {#snippet result({ result, file }, current)}
    {#if file}
      <button class={["button", { main: current }]} onclick={() => saveFile(file.content, file.name)}>
        {tr("Save {file}", { file: file.name })}
      </button>
    {/if}
    {#each result.warnings as warning}<p>{warning}</p>{/each}
  {/snippet}
</JobForm>
