<script lang="ts">
  import type { Snippet } from "svelte";
  import { kept as assignments } from "../assignments/kept.svelte";
  import { inBrowser } from "../edition";
  import type { About } from "../generated/engine";
  import LearnLink from "../guide/LearnLink.svelte";
  import { tr, trc } from "../language";
  import { routeFor } from "../links/pasted";
  import logo from "../logo.svg";
  import * as api from "../net/api";
  import { messageOf } from "../net/requests";
  import { keepTicket } from "../net/tickets";
  import InstallNote from "../offline/InstallNote.svelte";
  import UpdateNotice from "../offline/UpdateNotice.svelte";
  import { go, href } from "../router.svelte";
  import LanguagePicker from "../shell/LanguagePicker.svelte";
  import CarryOn from "./CarryOn.svelte";
  import GameCover from "./GameCover.svelte";
  import GameFacts from "./GameFacts.svelte";

  interface Props {
    /** From the offline edition: its list of games, and its line on what it leaves out. */
    kept?: Snippet<[About[]]>;
    leftOut?: Snippet;
  }

  let { kept, leftOut }: Props = $props();

  let code = $state("");
  let wrongCode = $state("");
  let problem = $state("");

  async function follow(submit: SubmitEvent) {
    submit.preventDefault();
    await routeFor(code).then(go, (error) => (wrongCode = messageOf(error)));
  }

  async function openRecord({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const opened = await api.openRecord(file);
      keepTicket(opened.code, { host: opened.host_token, over: true });
      go(`/t/${opened.code}/review`);
    } catch (error) {
      problem = `${file.name}: ${messageOf(error)}`;
      input.value = "";
    }
  }
</script>

<svelte:head><title>Bellyful</title></svelte:head>

<div class="home felt">
  <header>
    <div>
      <div class="language"><LanguagePicker /></div>
      <h1><img src={logo} alt="" />Bellyful</h1>
      <p>{tr("Tabletop games about guts, food and monsters. Play with friends or bots, with no account.")}</p>
      <p class="teach row">
        <a class="button small" href={href("/daily")}>{tr("Deal of the day")}</a>
        <a class="button small" href={href("/workshop")}>{tr("Make cards")}</a>
        <span>
          <span class="aside">{tr("Teaching?")}</span>
          <a class="button small" href={href("/teach")}>{tr("Run a class")}</a>
        </span>
      </p>
    </div>
    <form onsubmit={follow}>
      <label for="code">{tr("Got a code or a link?")}</label>
      <input
        id="code"
        class="field"
        bind:value={code}
        oninput={() => (wrongCode = "")}
        required
        autocomplete="off"
        spellcheck="false"
        placeholder={inBrowser ? undefined : trc("a sample code", "ABCDEF")}
      />
      <button class="button main">{tr("Go")}</button>
      {#if wrongCode}<p class="paper error" role="alert">{wrongCode}</p>{/if}
    </form>
  </header>

  <main>
    <UpdateNotice />
    {#await api.games() then { games }}
      {#if kept}
        {@render kept(games)}
      {:else}
        <CarryOn {games} />
      {/if}
      <ul>
        {#each games as about (about.id)}
          <li class="paper">
            <GameCover {about} />
            <div class="row ways">
              <a
                class="button main"
                href={href(`/g/${about.id}`)}
                aria-label={tr("Play {game}", { game: about.title })}
              >
                {trc("a game", "Play")}
              </a>
              <LearnLink {about} />
            </div>
            <GameFacts {about} brief />
          </li>
        {/each}
      </ul>
    {:catch error}
      <p role="alert">
        {messageOf(error)}
        <button class="button small" onclick={() => location.reload()}>{tr("Try again")}</button>
      </p>
    {/await}

    <div class="row more">
      <a class="button" href={href("/history")}>{tr("Your history")}</a>
      {#if assignments.works.length || assignments.collections.length}
        <a class="button" href={href("/assignments")}>{tr("Your assignments")}</a>
      {/if}
      <label class="button">
        {tr("Open a saved game")}<input
          class="visually-hidden"
          type="file"
          accept=".json,application/json"
          onchange={openRecord}
        />
      </label>
    </div>
    {#if problem}<p class="paper error" role="alert">{problem}</p>{/if}
  </main>

  <footer>
    {@render leftOut?.()}
    <InstallNote />
    <p>
      {tr(
        "The five games that come with Bellyful belong to their designers. These editions of them are unofficial, and use none of their art or text.",
      )}
      <a href={href("/credits")}>{tr("Credits")}</a>
    </p>
  </footer>
</div>

<style>
  .home {
    --pattern: radial-gradient(#fff1 2px, transparent 3px) 0 0 / 28px 28px;
    display: grid;
    grid-template-columns: minmax(0, 1120px);
    align-content: space-between;
    justify-content: center;
    gap: 28px;
    min-height: 100dvh;
    padding: clamp(16px, 4vw, 36px) 16px 24px;
  }

  header {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    justify-content: space-between;
    gap: 16px;
  }

  h1 {
    display: flex;
    align-items: center;
    gap: 0.15em;
    margin-bottom: 8px;
    color: var(--accent);
    font-size: clamp(3.2rem, 8vw, 5rem);
    text-shadow: 0 0.07em 0 #14081a;
  }

  .language {
    position: absolute;
    top: 0;
    right: 0;
  }

  img {
    width: 1.05em;
    rotate: -10deg;
  }

  .teach {
    column-gap: 14px;
    margin-top: 8px;
  }

  form {
    display: grid;
    grid-template-columns: 160px auto;
    gap: 4px 8px;
  }

  form label {
    grid-column: span 2;
    font-weight: 700;
  }

  form .error {
    grid-column: 1 / -1;
    contain: inline-size;
  }

  form input {
    font: 1.25rem var(--display);
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }

  main {
    display: grid;
    gap: 26px;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 28px;
    margin: 0;
    padding: 0;
  }

  li {
    position: relative;
    display: grid;
    flex: 0 1 354px;
    grid-template: auto auto 1fr / minmax(0, 1fr);
    overflow: hidden;
    transition: box-shadow 0.15s;
  }

  li:hover {
    box-shadow:
      0 0 0 4px var(--accent),
      0 8px 0 4px #0005;
  }

  li > :global(.facts) {
    padding-top: 10px;
    border-top: 0;
  }

  .ways {
    flex-wrap: nowrap;
    align-items: stretch;
    padding: 12px 16px 0;
    border-top: 3px solid var(--ink);
  }

  li a {
    flex: 1;
    translate: none !important;
    filter: none !important;
  }

  /* The whole box is the link. */
  li a::after {
    position: absolute;
    inset: 0;
    content: "";
  }

  .more {
    justify-content: center;
  }

  .more label {
    position: relative;
    cursor: pointer;
  }

  .more label:focus-within {
    outline: 3px solid #fff;
    outline-offset: 3px;
  }

  .error {
    padding: 12px 16px;
  }

  footer {
    font-size: 0.85rem;
    text-align: center;
  }

  /* On a phone, the first game and its button come well into the first screen. */
  @media (max-width: 560px) {
    .home,
    main {
      gap: 16px;
    }

    .home {
      padding-top: 10px;
    }

    header {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 10px;
    }

    .language {
      position: static;
      float: right;
    }

    h1 {
      margin-bottom: 4px;
      font-size: 2.5rem;
    }

    header p {
      font-size: 0.9rem;
      line-height: 1.25;
    }

    .teach {
      column-gap: 5px;
    }

    .teach .button {
      padding-inline: 0.4em;
      font-size: 0.82rem;
    }

    .aside {
      display: none;
    }

    form {
      grid-template-columns: auto minmax(120px, 1fr) auto;
      align-items: center;
    }

    form label {
      grid-column: auto;
      font-size: 0.9rem;
      line-height: 1.15;
    }
  }
</style>
