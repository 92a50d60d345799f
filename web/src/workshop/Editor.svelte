<!-- @component A draft on the felt: its sheet, the card in hand and that card's form. A phone has the last two in front. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { keepFocus } from "../focus";
  import type { About } from "../generated/engine";
  import type { Games } from "../generated/service";
  import type { PackForm } from "../generated/workshop";
  import { tr } from "../language";
  import Face from "../parts/Face.svelte";
  import Icon from "../parts/Icon.svelte";
  import { providePictures } from "../pictures/showing.svelte";
  import { href } from "../router.svelte";
  import { Bench, provideBench } from "./bench.svelte";
  import { type Draft, hearOtherTabs } from "./draft.svelte";
  import Faces from "./Faces.svelte";
  import Findings from "./Findings.svelte";
  import { jobsOf } from "./jobs/job.svelte";
  import Outlets from "./Outlets.svelte";
  import RowForm from "./RowForm.svelte";
  import { textOf } from "./rows";
  import Sheet from "./Sheet.svelte";
  import Stage from "./Stage.svelte";
  import Standing from "./Standing.svelte";
  import Tabs from "./Tabs.svelte";
  import Warnings from "./Warnings.svelte";

  let { about, offer, form, draft }: { about: About; offer: Games; form: PackForm; draft: Draft } = $props();

  // The editor is made anew for each draft.
  // svelte-ignore state_referenced_locally
  const bench = provideBench(new Bench(about, form, draft, offer.languages));
  providePictures(() => draft.pictures);
  // After a reload, this finds any job that is still running.
  jobsOf(bench.about.id);

  const roomy = new MediaQuery("(min-width: 900px) and (min-height: 500px)");
  let listing = $state<"mistakes" | "differences" | null>(null);

  const { sheet, row, report } = $derived(bench);
  const inFront = $derived(!roomy.current && bench.inHand && !bench.asGrid && row >= 0 && !sheet.single);
  const pack = $derived(draft.pack);

  $effect(() => {
    const followed = pack;
    untrack(() => bench.checker.follow(followed));
  });
  $effect(() => () => bench.checker.stop());
  $effect(() => hearOtherTabs((id) => id === draft.id && draft.catchUp()));

  async function backToSheet() {
    bench.inHand = false;
    await tick();
    document.querySelector<HTMLElement>("main [aria-current=true]")?.focus();
  }

  function onkeydown(press: KeyboardEvent) {
    if ((press.target as Element).closest("dialog, [type=search]")) return;
    if (press.key === "Escape") return backToSheet();
    const key = (press.ctrlKey || press.metaKey) && !press.altKey && press.key.toLowerCase();
    if (key !== "z" && key !== "y") return;
    press.preventDefault();
    if (key === "y" || press.shiftKey) bench.redo();
    else bench.undo();
  }
</script>

<svelte:window {onkeydown} />
<svelte:document onvisibilitychange={() => document.hidden || draft.catchUp()} />

{#snippet outlets()}<Outlets bots={offer.bots} onunready={() => (listing = "mistakes")} />{/snippet}

<Faces game={about.id} catalog={report?.catalog ?? null}>
  <div class={["editor", { roomy: roomy.current }]}>
    <header>
      <h1 class="visually-hidden">{tr("Workshop: {game}", { game: about.title })}</h1>
      <div class="bar">
        {#if inFront}
          <button class="tool" aria-label={tr("Back to the sheet")} onclick={backToSheet}>
            <Icon name="back" />
          </button>
        {:else}
          <a
            class="tool"
            href={href(`/workshop/${about.id}`)}
            aria-label={tr("Your drafts")}
            title={tr("Your drafts")}
          >
            <Icon name="back" />
          </a>
        {/if}
        <input
          class="title"
          aria-label={tr("Name of the draft")}
          value={textOf(pack.title)}
          oninput={({ currentTarget }) =>
            draft.change((was) => ({ ...was, title: currentTarget.value }), null, "title")}
          onblur={() => draft.endRun()}
        />
        <span class="saved">
          {draft.trouble ? tr("Not saved") : draft.saving ? tr("Saving…") : tr("Saved")}
        </span>
        <button
          class="tool"
          aria-label={tr("Undo")}
          title={tr("Undo")}
          aria-disabled={!draft.canUndo}
          onclick={() => bench.undo()}
        >
          <Icon name="undo" />
        </button>
        <button
          class="tool"
          aria-label={tr("Redo")}
          title={tr("Redo")}
          aria-disabled={!draft.canRedo}
          onclick={() => bench.redo()}
        >
          <Icon name="redo" />
        </button>
        {#if roomy.current}{@render outlets()}{/if}
      </div>
      {#if !inFront}
        <div class="bar tabs">
          <Tabs />
          {#if roomy.current}<Standing onopen={(list) => (listing = list)} />{/if}
        </div>
      {/if}
      <Warnings />
    </header>

    <main class={["felt", { inFront }]} tabindex="-1" {@attach keepFocus}>
      {#if sheet.single}
        <div class="back"><Face card={null} /></div>
        <div class="paper stack form settings">
          {#each form.sheets.filter(({ single }) => single) as each (each.name)}<RowForm
              sheet={each}
              row={0}
            />{/each}
        </div>
      {:else}
        {#if !inFront}<div class="wide"><Sheet /></div>{/if}
        {#if row >= 0 && (roomy.current || inFront || bench.asGrid)}<div class="stage"><Stage /></div>{/if}
        {#if row >= 0 && (inFront || (roomy.current && !bench.asGrid))}
          <section class="paper form" aria-label={bench.nameOf(sheet, row)}>
            {#key sheet}<RowForm {sheet} {row} />{/key}
          </section>
        {/if}
      {/if}
    </main>

    {#if !roomy.current}
      <footer><Standing onopen={(list) => (listing = list)} />{@render outlets()}</footer>
    {/if}
    {#if listing && report}<Findings {report} of={listing} onclose={() => (listing = null)} />{/if}
  </div>
</Faces>

<style>
  .editor {
    --changed: #c9e9ff;
    display: flex;
    flex-direction: column;
    height: 100dvh;
    min-height: 30rem;
  }

  .editor :global(.mistake) {
    margin-bottom: 3px;
    padding: 4px 8px;
    border-radius: 8px;
    color: #fff;
    background: var(--danger);
    font-size: 0.82rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .bar {
    display: flex;
    align-items: center;
    gap: 4px;
    padding: 4px 6px;
  }

  .tabs {
    padding-block: 0;
    border-bottom: 3px solid var(--accent);
  }

  .tool {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    height: 40px;
    border-radius: 10px;
  }

  .tool:hover,
  .title:hover {
    background: #fff2;
  }

  .tool[aria-disabled="true"] {
    opacity: 0.4;
    cursor: default;
  }

  .title {
    flex: 1;
    width: 0;
    min-height: 40px;
    padding: 0 8px;
    border: 0;
    border-radius: 10px;
    background: none;
    font: 1.3rem var(--display);
    text-overflow: ellipsis;
  }

  .saved {
    font-size: 0.78rem;
    opacity: 0.8;
  }

  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  .wide {
    flex: 1;
    min-width: 0;
    min-height: 0;
  }

  .form {
    position: relative;
    flex: 1;
    min-height: 0;
    margin: 0 4px 6px;
    padding: 12px;
    overflow-y: auto;
    box-shadow: none;
  }

  .settings {
    margin-top: 8px;
  }

  footer {
    display: grid;
    gap: 5px;
    padding: 5px 6px 6px;
  }

  footer > :global(.standing) {
    justify-content: center;
  }

  .roomy .bar {
    gap: 6px;
    padding-inline: 10px;
  }

  .roomy .bar:first-of-type {
    padding-top: 8px;
  }

  .roomy .title {
    font-size: 1.6rem;
  }

  .roomy main {
    flex-direction: row;
    justify-content: center;
    gap: 10px;
    padding-inline: 6px 12px;
  }

  .roomy .form {
    flex: 0 0 clamp(21rem, 34vw, 34rem);
    margin: 10px 0 12px;
    padding: 14px 16px;
  }

  .roomy .settings {
    --field-w: 12rem;
    flex: 0 1 56rem;
  }

  .back {
    --card-w: 56px;
    align-self: center;
    padding-top: 8px;
  }

  .roomy .back {
    --card-w: 220px;
    align-self: start;
    padding: 12px;
  }
</style>
