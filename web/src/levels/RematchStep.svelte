<!-- @component After a game, a rematch at another level, if the player's results call for one. -->
<script lang="ts">
  import { kept } from "../history/kept";
  import type { Session } from "../play/session.svelte";
  import { rememberBot } from "./choice";
  import Step from "./Step.svelte";
  import { onlyRival, suggestion } from "./suggestion";

  let { session }: { session: Session } = $props();

  const { game, series, rematch } = $derived(session.state!);
  const suggested = $derived.by(() => {
    const latest = kept.games.find((past) => past.game === game);
    if (rematch || latest?.code !== session.code || latest.series !== series) return null;
    return suggestion(kept.games, game, session.bots, onlyRival(latest));
  });

  function ontake(bot: string) {
    rememberBot(game, bot);
    void session.rematch(bot);
  }
</script>

{#if suggested?.due}<Step {suggested} {ontake} />{/if}
