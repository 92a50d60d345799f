<!-- @component The workshop: its games, a game's drafts, or the editor of one. Nothing in this folder is loaded until it is opened. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { tr } from "../language";
  import * as api from "../net/api";
  import { messageOf } from "../net/requests";
  import ErrorPage from "../pages/ErrorPage.svelte";
  import GamePage from "../pages/GamePage.svelte";
  import GameTheme from "../pages/GameTheme.svelte";
  import PaperPage from "../pages/PaperPage.svelte";
  import { go, href } from "../router.svelte";
  import { Draft } from "./draft.svelte";
  import Drafts from "./Drafts.svelte";
  import Editor from "./Editor.svelte";
  import Games from "./Games.svelte";

  let { game, id }: { game?: string; id?: string } = $props();

  /** Undefined while it is looked for. */
  let draft = $state.raw<Draft | null>();

  async function open(wanted?: string) {
    if (wanted && wanted === draft?.id) return;
    draft = undefined;
    const found = wanted ? await Draft.open(wanted) : undefined;
    if (wanted === id) draft = found && (found.game === game ? found : null);
  }

  $effect.pre(() => {
    const wanted = id;
    untrack(() => open(wanted));
  });

  // A draft that parts from another tab's gets an id of its own.
  const own = $derived(draft?.id);
  $effect(() => {
    if (own && own !== untrack(() => id)) go(`/workshop/${game}/${own}`, { replace: true });
  });
</script>

{#await api.games() then offer}
  {const about = $derived(offer.games.find((each) => each.id === game))}
  {#if !game}
    <Games games={offer.games} />
  {:else if about}
    <GameTheme {game} title={tr("Workshop: {game}", { game: about.title })} />
    {#await api.workshop(game).form() then form}
      {#if !id}
        <Drafts {about} {form} />
      {:else if draft}
        {#key draft}<Editor {about} {offer} {form} {draft} />{/key}
      {:else if draft === null}
        <PaperPage>
          <h1>{tr("That draft is not in this browser")}</h1>
          <p>{tr("Drafts are kept in this browser only. Download one to keep it safe or to share it.")}</p>
          <a class="button main" href={href(`/workshop/${game}`)}>{tr("Your drafts")}</a>
        </PaperPage>
      {/if}
    {:catch error}
      <ErrorPage text={messageOf(error)} />
    {/await}
  {:else}
    <!-- That page says which games there are. -->
    <GamePage {game} />
  {/if}
{:catch error}
  <ErrorPage text={messageOf(error)} />
{/await}
