<!-- @component What can be done with a draft: play it, measure it, print it and download it. -->
<script lang="ts">
  import type { Bot } from "../generated/service";
  import { tr } from "../language";
  import { messageOf } from "../net/requests";
  import NewTable from "../pages/NewTable.svelte";
  import { startAgainstBots } from "../pages/quick-start";
  import Dialog from "../parts/Dialog.svelte";
  import Icon from "../parts/Icon.svelte";
  import { go } from "../router.svelte";
  import { useBench } from "./bench.svelte";
  import Download from "./Download.svelte";
  import JobMeter from "./jobs/JobMeter.svelte";
  import Measure from "./jobs/Measure.svelte";
  import Print from "./jobs/Print.svelte";
  import type { Cells } from "./rows";

  let { bots, onunready }: { bots: Bot[]; onunready(): void } = $props();

  const bench = useBench();
  const { about } = bench;

  let open = $state.raw<{ outlet: "table" | "measure" | "print"; pack: Cells; players: number } | null>(null);
  let downloading = $state(false);
  let busy = $state(false);
  let problem = $state("");
  let here = true;
  $effect(() => () => (here = false));

  const onclose = () => (open = null);

  async function take(outlet: "play" | "table" | "measure" | "print") {
    if (busy) return;
    busy = true;
    const report = await bench.checker.current();
    if (!report) problem = bench.checker.problem;
    else if (!report.pack || !report.players.length) onunready();
    else {
      const pack = bench.withPictures(report.pack);
      const players = report.players.includes(about.players.default)
        ? about.players.default
        : report.players[0];
      if (outlet === "play") await play(pack, players);
      else open = { outlet, pack, players };
    }
    busy = false;
  }

  async function play(pack: Cells, players: number) {
    try {
      const code = await startAgainstBots(about, bots, { id: bench.draft.id, pack, players });
      if (here) go(`/t/${code}`);
    } catch (error) {
      problem = messageOf(error);
    }
  }

  async function download() {
    await bench.checker.current();
    downloading = true;
  }
</script>

<div class="outlets" role="group" aria-label={tr("Use the draft")} aria-busy={busy}>
  <button class="button" onclick={() => take("measure")}>
    <Icon name="graph" />{tr("Measure")}<JobMeter game={about.id} kind="measure" />
  </button>
  <button class="button" onclick={() => take("print")}>
    <Icon name="printer" />{tr("Print")}<JobMeter game={about.id} kind="print" />
  </button>
  <button class="button" onclick={download}><Icon name="download" />{tr("Download")}</button>
  <button class="button" onclick={() => take("table")}><Icon name="people" />{tr("New table")}</button>
  <button class="button main" title={tr("Play against bots")} onclick={() => take("play")}>
    <Icon name="play" />{tr("Play")}
  </button>
</div>

{#if open}
  {const { outlet, pack, players } = $derived(open)}
  {const file = $derived(`${bench.fileStem}.${pack.pictures ? "zip" : "xlsx"}`)}
  {#if outlet === "table"}
    <Dialog title={tr("New table")} {onclose}>
      <NewTable {about} {bots} draft={{ id: bench.draft.id, pack, players }} />
    </Dialog>
  {:else if outlet === "measure"}
    <Dialog title={tr("Measure")} wide {onclose}><Measure game={about.id} {pack} {file} {players} /></Dialog>
  {:else}
    <Dialog title={tr("Print")} wide {onclose}><Print game={about.id} {pack} {file} {players} /></Dialog>
  {/if}
{/if}
{#if downloading}<Dialog title={tr("Download")} onclose={() => (downloading = false)}>
    <Download />
  </Dialog>{/if}
{#if problem}
  <Dialog title={tr("That didn't go down well")} onclose={() => (problem = "")}>
    <p role="alert">{problem}</p>
  </Dialog>
{/if}

<style>
  .outlets {
    display: flex;
    gap: 4px;
  }

  [aria-busy="true"] .button {
    cursor: progress;
  }

  .button {
    position: relative;
    flex: 1 1 auto;
    flex-direction: column;
    gap: 0;
    padding: 2px;
    font-size: 12px;
    white-space: nowrap;
  }

  .button :global(svg) {
    font-size: 16px;
  }

  .button.main {
    flex-direction: row;
    gap: 4px;
    font-size: 19px;
  }

  @media (min-width: 900px) and (min-height: 500px) {
    .outlets {
      gap: 6px;
    }

    .button {
      flex-direction: row;
      gap: 0.4em;
      min-height: 42px;
      padding: 2px 0.7em;
      font-size: 0.9rem;
    }

    .button.main {
      padding-inline: 1em;
    }
  }
</style>
