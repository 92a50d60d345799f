<!-- @component The room around a game's table: the top bar, the log, the close-up and a panel for what to do. -->
<script lang="ts">
  import { onDestroy, type Snippet, untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import GenericTable from "../generic/Table.svelte";
  import { tr } from "../language";
  import logo from "../logo.svg";
  import { loadArt } from "../parts/Art.svelte";
  import Dialog from "../parts/Dialog.svelte";
  import Face from "../parts/Face.svelte";
  import Icon from "../parts/Icon.svelte";
  import { latestFact } from "../play/facts.svelte";
  import { provideTable, type Table } from "../play/table.svelte";
  import { href } from "../router.svelte";
  import Announcer from "./Announcer.svelte";
  import CloseUp from "./CloseUp.svelte";
  import Fliers from "./Fliers.svelte";
  import Log from "./Log.svelte";
  import PlayedFact from "./PlayedFact.svelte";
  import Rules from "./Rules.svelte";
  import Settings from "./Settings.svelte";

  interface Props {
    table: Table;
    title: string;
    /** The game is shown as it was saved, perhaps by an earlier version. */
    readOnly: boolean;
    /** More buttons for the top bar. */
    tools?: Snippet;
    children: Snippet;
  }

  let { table, title, readOnly, tools, children }: Props = $props();

  // A new table gets a new shell.
  // svelte-ignore state_referenced_locally
  provideTable(table);

  const roomy = new MediaQuery("(min-width: 900px) and (min-height: 500px)");
  let open = $state<"log" | "rules" | "settings" | null>(null);
  const close = () => (open = null);

  $effect(() => {
    for (const card of Object.values(table.catalog.cards)) void loadArt(table.catalog.game, card.art);
  });

  $effect(() => {
    const { played } = table.look;
    if (!played) return;
    const latest = latestFact(table.log, played, (card) => table.card(card)?.facts, table.you);
    untrack(() => table.facts.follow(latest));
  });
  onDestroy(() => table.facts.close());
</script>

<svelte:window onkeydown={(press) => press.key === "Escape" && table.putDown()} />

<div class="shell">
  <header>
    <a href={href("/")} aria-label={tr("Bellyful: all games")}>
      <img src={logo} alt="" width="32" height="32" />
    </a>
    <h1 style:--letters={title.length}><span>{title}</span></h1>
    {@render tools?.()}
    {#if !roomy.current}<button class="tool" onclick={() => (open = "log")}>
        <Icon name="log" /><span>{tr("Log")}</span>
      </button>{/if}
    <button class="tool" onclick={() => (open = "rules")}>
      <Icon name="book" /><span>{tr("Rules")}</span>
    </button>
    <button class="tool" onclick={() => (open = "settings")}>
      <Icon name="sliders" /><span>{tr("Settings")}</span>
    </button>
  </header>

  <main>
    <div class="panel">{@render children()}</div>
    <!-- It scrolls on a small screen, and must do so by keyboard. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <section class="table felt" aria-label={tr("Table")} data-table tabindex="0">
      <!-- An old record's views may lack what the game's table reads. -->
      <svelte:boundary onerror={(error) => readOnly || reportError(error)}>
        <table.look.Table />
        {#snippet failed()}<GenericTable />{/snippet}
      </svelte:boundary>
    </section>
    {#if roomy.current}
      <div class="side">
        {#if !table.look.drawsFacts}<PlayedFact place="side" />{/if}
        <Log />
        {#if table.hovered}<div class="preview"><Face card={table.hovered} /></div>{/if}
      </div>
    {/if}
    <Announcer />
  </main>
</div>

<Fliers />
{#if open === "log"}<Dialog title={tr("What has happened")} onclose={close}><Log onPaper /></Dialog>{/if}
{#if open === "rules"}<Rules game={table.catalog.game} onclose={close} />{/if}
{#if open === "settings"}<Settings onclose={close} />{/if}
{#if table.closeUp}<CloseUp card={table.closeUp} />{/if}

<style>
  .shell {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100vh;
    height: 100dvh;
    overflow: hidden;
  }

  header {
    display: flex;
    align-items: center;
    gap: 2px;
    height: 46px;
    padding: 0 6px 0 10px;
    font-size: 16px;
  }

  img {
    display: block;
  }

  h1 {
    flex: 1;
    margin-left: 4px;
    container: title / inline-size;
    color: var(--accent);
  }

  /* The title takes what room the tools leave. With too little, it is left to screen readers. */
  h1 span {
    display: block;
    max-height: 46px;
    overflow: hidden;
    font-size: clamp(12.8px, 180cqw / var(--letters), 21.6px);
    line-height: 1.15;
  }

  @container title (width < 48px) {
    h1 span {
      opacity: 0;
    }
  }

  header :global(.tool) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    min-width: min(44px, 12.5vw);
    padding: 3px 2px;
    border-radius: 10px;
    font-weight: 700;
  }

  /* A link among the tools makes one more than a phone has room for. */
  header :global(a.tool),
  header :global(a.tool ~ .tool) {
    min-width: min(44px, 10.5vw);
  }

  header :global(.tool:hover) {
    background: #fff2;
  }

  header :global(.tool span) {
    max-width: 100%;
    overflow: hidden;
    font-size: 0.68em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  main {
    position: relative;
    display: grid;
    grid-template: "table" minmax(0, 1fr) "panel" auto / minmax(0, 1fr);
  }

  .table {
    position: relative;
    grid-area: table;
    container: table / size;
    font-size: 16px;
    overflow: hidden auto;
    isolation: isolate;
    outline-offset: -3px;
    box-shadow: inset 0 0 40px #0005;
  }

  .panel {
    display: flex;
    flex-direction: column;
    grid-area: panel;
    justify-content: end;
    min-height: 0;
  }

  .side {
    position: relative;
    display: flex;
    flex-direction: column;
    grid-area: side;
    container: side / size;
    min-height: 0;
  }

  .side > :global(section) {
    flex: 1 1 0;
    min-height: 0;
  }

  /* It keeps to the log's room, so that it never covers the question. */
  .preview {
    --card-w: min(220px, 70cqh);
    position: absolute;
    top: 0;
    left: calc(50% - var(--card-w) / 2);
    z-index: 2;
    border-radius: 20px;
    box-shadow: 0 0 28px 8px var(--deep);
    pointer-events: none;
  }

  @container side (height < 160px) {
    .preview {
      display: none;
    }
  }

  /* A phone on its side. */
  @media (orientation: landscape) and (max-height: 499px) {
    main {
      grid-template: "table panel" minmax(0, 1fr) / minmax(0, 1fr) calc(150px + 7.5rem);
    }
  }

  @media (min-width: 900px) and (min-height: 500px) {
    header :global(.tool) {
      display: flex;
      align-items: center;
      gap: 6px;
      padding: 6px 12px;
    }

    header :global(.tool span) {
      font-size: 0.9rem;
    }

    main {
      grid-template: "table side" minmax(0, 1fr) "table panel" auto / minmax(0, 1fr) clamp(
          18.125rem,
          24vw,
          25rem
        );
      gap: 10px 16px;
      padding: 4px 12px 16px 14px;
    }

    .table {
      border-radius: 26px;
      box-shadow:
        inset 0 0 60px #0006,
        0 0 0 4px #b9793f,
        0 2px 0 5px #6e4020,
        0 6px 14px 6px #0007;
    }
  }
</style>
