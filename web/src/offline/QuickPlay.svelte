<!-- @component Starts a game against bots, with nothing to fill in. -->
<script lang="ts">
  import * as api from "../net/api";
  import { messageOf } from "../net/requests";
  import ErrorPage from "../pages/ErrorPage.svelte";
  import GamePage from "../pages/GamePage.svelte";
  import GameTheme from "../pages/GameTheme.svelte";
  import { startAgainstBots } from "../pages/quick-start";
  import { go, route } from "../router.svelte";

  let { game }: { game: string } = $props();

  let title = $state<string>();

  async function start() {
    const from = route.path;
    const { games, bots } = await api.games();
    const about = games.find(({ id }) => id === game);
    if (!about) return false;
    title = about.title;
    const code = await startAgainstBots(about, bots);
    // In place of this address, so that neither a reload nor Back starts another.
    if (route.path === from) go(`/t/${code}`, { replace: true });
    return true;
  }

  const starting = start();
</script>

{#if title}<GameTheme {game} {title} />{/if}
{#await starting then known}
  <!-- That page says which games there are. -->
  {#if !known}<GamePage {game} />{/if}
{:catch error}
  <ErrorPage text={messageOf(error)} />
{/await}
