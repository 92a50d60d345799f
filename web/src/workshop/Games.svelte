<!-- @component The way in from the home page: which game's cards to make. -->
<script lang="ts">
  import type { About } from "../generated/engine";
  import { tr, trn } from "../language";
  import GameCover from "../pages/GameCover.svelte";
  import PaperPage from "../pages/PaperPage.svelte";
  import { href } from "../router.svelte";
  import { Draft } from "./draft.svelte";

  let { games }: { games: About[] } = $props();
</script>

<svelte:head><title>{tr("The workshop")}</title></svelte:head>

<PaperPage>
  <div>
    <h1>{tr("The workshop")}</h1>
    <p>{tr("Pick a game, and give it your own cards, pictures and powers.")}</p>
  </div>
  <ul>
    {#each games as about (about.id)}
      <li>
        <a href={href(`/workshop/${about.id}`)}>
          <GameCover {about} />
          {#await Draft.all(about.id) then { drafts }}
            {const count = $derived(drafts.filter(({ deleted }) => !deleted).length)}
            {#if count}<span>{trn("{count} draft", "{count} drafts", count)}</span>{/if}
          {/await}
        </a>
      </li>
    {/each}
  </ul>
</PaperPage>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 10px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    width: min(162px, 50% - 5px);
  }

  a {
    position: relative;
    display: block;
    overflow: hidden;
    border: 3px solid var(--ink);
    border-radius: 14px;
  }

  a:hover {
    box-shadow: 0 0 0 4px var(--accent);
  }

  span {
    position: absolute;
    top: 4px;
    right: 4px;
    padding: 0 8px;
    border: 2px solid var(--ink);
    border-radius: 1em;
    color: var(--ink);
    background: var(--paper);
    font-size: 0.8rem;
    font-weight: 700;
  }
</style>
