<!-- @component Who is at the table, with the host's controls for each seat. -->
<script lang="ts">
  import { inBrowser } from "../edition";
  import type { Seat } from "../generated/service";
  import { tr, trc } from "../language";
  import { usualBot } from "../levels/choice";
  import LevelPicker from "../levels/LevelPicker.svelte";
  import Avatar from "../parts/Avatar.svelte";
  import type { Session } from "../play/session.svelte";
  import Confirm from "./Confirm.svelte";
  import MoveSeat from "./MoveSeat.svelte";

  let { session }: { session: Session } = $props();

  const status = $derived(session.state?.status);
  const isHere = (seat: number) => session.held.some((held) => held.seat === seat);
  const botsMaySit = $derived(
    session.hosting && status !== "over" && session.seats.some(({ bot }, seat) => !bot && !isHere(seat)),
  );
  let picked = $state<string | null>(null);
  const level = $derived(picked ?? usualBot(session.state?.game ?? "", session.bots));

  function presence(player: Seat, seat: number) {
    if (player.bot)
      return tr("bot: {level}", {
        level: session.bots.find(({ id }) => id === player.bot)?.title ?? player.bot,
      });
    if (!player.taken) return tr("waiting for a player");
    if (isHere(seat)) return session.held.length > 1 ? tr("on this device") : trc("player", "you");
    if (session.state?.read_only) return "";
    if (player.stand_in) return tr("away: a bot is standing in");
    return player.online ? trc("player", "online") : trc("player", "away");
  }
</script>

<ul aria-label={tr("Seats")}>
  {#each session.seats as player, seat}
    {const vacant = $derived(!player.taken && !player.bot)}
    {const token = $derived(session.held.find((held) => held.seat === seat)?.token)}
    <li class={["row", { vacant }]}>
      <Avatar {seat} name={vacant ? `${seat + 1}` : player.name} bot={player.bot !== null} />
      <span class="who">
        <strong>{vacant ? trc("vacant", "Open seat") : player.name}</strong>
        <span class="note">{presence(player, seat)}</span>
      </span>
      {#if token && status !== "over" && !session.state?.class_code && !inBrowser}
        <div class="row">
          <MoveSeat {session} {seat} {token} />
          {#if !session.state?.deal}
            <Confirm
              question={session.held.length > 1
                ? tr("Give up {name}'s seat? The others on this device keep theirs.", { name: player.name })
                : tr("Give up your seat? Someone else may take it.")}
              onconfirm={() => session.leave(token)}
            >
              {tr("Leave")}
            </Confirm>
          {/if}
        </div>
      {:else if session.hosting && status !== "over" && !isHere(seat) && !session.state?.deal}
        {#if vacant}
          <button class="button small" onclick={() => session.host({ action: "bot", seat, bot: level })}>
            {tr("Seat a bot")}
          </button>
        {:else}
          {#if !player.bot}
            {#if status === "playing" && !player.online && !player.stand_in && !session.state?.slow}
              <button class="button small" onclick={() => session.host({ action: "stand_in", seat })}>
                {tr("Stand in now")}
              </button>
            {/if}
            <Confirm
              question={tr("Give {name}'s seat to a bot for good?", { name: player.name })}
              onconfirm={() => session.host({ action: "bot", seat, bot: level })}
            >
              {tr("Replace with a bot")}
            </Confirm>
          {/if}
          <Confirm
            question={tr("Remove {name} and open the seat?", { name: player.name })}
            onconfirm={() => session.host({ action: "remove", seat })}
          >
            {tr("Remove")}
          </Confirm>
        {/if}
      {/if}
    </li>
  {/each}
</ul>
{#if botsMaySit}
  <LevelPicker
    bots={session.bots}
    legend={tr("Level of a new bot")}
    bind:value={() => level, (bot) => (picked = bot)}
  />
{/if}
{#if session.state?.untrained}<p class="note">{session.state.untrained}</p>{/if}
{#if session.state?.spectators}<p class="note">
    {tr("Watching: {count}", { count: session.state.spectators })}
  </p>{/if}

<style>
  ul {
    display: grid;
    gap: 6px;
    margin: 0;
    padding: 0;
  }

  li {
    padding: 6px 10px;
    border: 2px solid transparent;
    border-radius: 14px;
    background: var(--shaded-paper);
  }

  .vacant {
    border: 2px dashed var(--soft-ink);
    background: none;
  }

  .who {
    display: grid;
    flex: 1 1 110px;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
</style>
