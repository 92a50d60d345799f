<!-- @component The choices for printing, and the file that they gave. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { JobCommands } from "../../generated/commands";
  import type { About } from "../../generated/engine";
  import { ownName, spoken, tr } from "../../language";
  import Variants from "../../pages/Variants.svelte";
  import Checkbox from "../../shell/Checkbox.svelte";
  import RadioButtons from "../../shell/RadioButtons.svelte";
  import type { Job } from "./job.svelte";
  import JobForm from "./JobForm.svelte";
  import Players from "./Players.svelte";
  import PrintResult from "./PrintResult.svelte";

  interface Props {
    job: Job<"print">;
    about: About;
    languages: string[];
    pack: Record<string, unknown>;
    players?: number;
  }

  let { job, about, languages, pack, players }: Props = $props();

  type Output = NonNullable<JobCommands["print"]["kind"]>;

  const outputs: Record<Output, { title: string; note: string; button: string }> = {
    home: {
      title: tr("At home"),
      note: tr("Sheets of cards at their true size, with any boards and tokens, to cut out."),
      button: tr("Make the PDF"),
    },
    "print-shop": {
      title: tr("Print shop"),
      note: tr("A PDF with one card on each page, with bleed and trim boxes."),
      button: tr("Make the PDF"),
    },
    cards: {
      title: tr("Pictures"),
      note: tr("A zip with a PNG of each card, at 300 dpi with bleed."),
      button: tr("Make the zip"),
    },
    "tabletop-simulator": {
      title: tr("Tabletop Simulator"),
      note: tr("A zip with the sheets of cards, and the saved object that uses them."),
      button: tr("Make the zip"),
    },
  };

  const last = untrack(() => job.asked);
  let chosen = $state({
    kind: last?.kind ?? "home",
    only_changed: last?.only_changed ?? false,
    players: last?.players ?? untrack(() => players ?? about.players.default),
    variants: last?.variants ?? [],
    paper: last?.paper ?? (/-(US|CA|MX|CL|CO|PH)$/.test(navigator.language) ? "letter" : "a4"),
    low_ink: last?.low_ink ?? false,
    backs: last?.backs ?? true,
    rules: last?.rules ?? true,
    bleed: last?.bleed ?? 3,
    image_url: last?.image_url ?? "",
    language: last?.language ?? spoken(),
  });

  /** Whoever has a printed copy has its rulebook. */
  function chooseChanges(only: boolean) {
    [chosen.only_changed, chosen.rules] = [only, !only];
  }

  const atHome = $derived(chosen.kind === "home");
  const simulated = $derived(chosen.kind === "tabletop-simulator");
  // A choice that is out of sight must not spoil another kind of output.
  const asked = $derived({
    ...chosen,
    game: about.id,
    pack,
    backs: simulated || chosen.backs,
    bleed: atHome || simulated ? 3 : (chosen.bleed ?? 0),
    image_url: simulated ? chosen.image_url.trim() : "",
  });
</script>

<JobForm {job} {asked} button={outputs[chosen.kind].button} doing={() => tr("Drawing the cards…")}>
  <div class="kinds">
    <RadioButtons
      legend={tr("What for?")}
      choices={Object.entries(outputs).map(([kind, { title }]) => [kind as Output, title])}
      bind:value={chosen.kind}
    />
    <p class="note">{outputs[chosen.kind].note}</p>
  </div>
  {#if atHome}
    <RadioButtons
      legend={tr("Paper")}
      choices={[
        ["a4", tr("A4")],
        ["letter", tr("US Letter")],
      ]}
      bind:value={chosen.paper}
    />
  {:else if simulated}
    <label class="typed">
      <strong>{tr("Where the pictures will be online")}</strong>
      <input class="field" type="url" maxlength="500" bind:value={chosen.image_url} />
      <span class="note">
        {tr("The address of the folder that you will upload them to. You can leave it blank.")}
      </span>
    </label>
  {/if}
  <Checkbox title={tr("Only what changed")} bind:checked={() => chosen.only_changed, chooseChanges}>
    {tr("To add to a printed copy of the game's own cards.")}
  </Checkbox>
  <details>
    <summary>{tr("More choices")}</summary>
    <div class="stack">
      <div>
        <Checkbox title={tr("Low ink")} bind:checked={chosen.low_ink}>
          {tr("Outlines in place of coloured grounds.")}
        </Checkbox>
        {#if !simulated}
          <Checkbox title={tr("Backs")} bind:checked={chosen.backs}>
            {tr("For printing on both sides.")}
          </Checkbox>
        {/if}
        {#if atHome}
          <Checkbox title={tr("Rules")} bind:checked={chosen.rules}>{tr("End with the rulebook.")}</Checkbox>
        {/if}
      </div>
      {#if !atHome && !simulated}
        <label class="typed">
          <strong>{tr("Bleed, in millimetres")}</strong>
          <input class="field short" type="number" min="0" step="any" bind:value={chosen.bleed} />
        </label>
      {/if}
      <RadioButtons
        legend={tr("Language")}
        choices={languages.map((code) => [code, ownName(code)])}
        bind:value={chosen.language}
      />
      <Players {about} bind:value={chosen.players} />
      <Variants {about} bind:chosen={chosen.variants} />
    </div>
  </details>

  {#snippet result(finished, current)}<PrintResult {finished} {current} />{/snippet}
</JobForm>

<style>
  .kinds,
  .typed {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  .short {
    width: 7em;
  }
</style>
