<!-- @component Starts a game against bots, with nothing to fill in. -->
<script lang="ts">
  import { usualBot } from "../levels/choice";
  import { lookOf } from "../looks";
  import * as api from "../net/api";
  import { messageOf } from "../net/requests";
  import { join, keepTicket } from "../net/tickets";
  import ErrorPage from "../pages/ErrorPage.svelte";
  import GamePage from "../pages/GamePage.svelte";
  import GameTheme from "../pages/GameTheme.svelte";
  import { go, route } from "../router.svelte";
  import { playerName } from "../settings";

  let { game }: { game: string } = $props();

  let title = $state<string>();

  async function start() {
    const from = route.path;
    const { games, bots } = await api.games();
    const about = games.find(({ id }) => id === game);
    if (!about) return false;
    title = about.title;
    const bot = usualBot(game, bots);
    const seats = Array.from({ length: about.players.default }, (_, seat) => (seat ? bot : "human"));
    const variants = lookOf(game).suggestedVariants?.(seats.length);
    const { code, host_token } = await api.newTable({ game, seats, variants, stand_in_seconds: null });
    keepTicket(code, { game, host: host_token });
    await join(code, game, playerName.value);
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
