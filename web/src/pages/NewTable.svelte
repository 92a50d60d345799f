<!-- @component Who plays, by which rules. -->
<script lang="ts">
  import { inBrowser } from "../edition";
  import type { About } from "../generated/engine";
  import type { Bot, PackReport } from "../generated/service";
  import { kept } from "../history/kept";
  import { tr } from "../language";
  import BotOptions from "../levels/BotOptions.svelte";
  import { rememberBot, usualBot } from "../levels/choice";
  import LevelPicker from "../levels/LevelPicker.svelte";
  import Step from "../levels/Step.svelte";
  import { suggestion } from "../levels/suggestion";
  import { lookOf } from "../looks";
  import * as api from "../net/api";
  import { messageOf } from "../net/requests";
  import { join, keepTicket } from "../net/tickets";
  import Avatar from "../parts/Avatar.svelte";
  import { go } from "../router.svelte";
  import { playerCounts, playerName, timers } from "../settings";
  import Checkbox from "../shell/Checkbox.svelte";
  import RadioButtons from "../shell/RadioButtons.svelte";
  import FirstPlayer from "./FirstPlayer.svelte";
  import PackPicker from "./PackPicker.svelte";
  import type { ReadyDraft } from "./quick-start";
  import Submit from "./Submit.svelte";
  import Variants from "./Variants.svelte";

  let { about, bots, draft }: { about: About; bots: Bot[]; draft?: ReadyDraft } = $props();

  const HERE = "@here";
  const ONLINE = "@online";
  const WAITS: [number | null, string][] = [
    [30, tr("{seconds} s", { seconds: 30 })],
    [90, tr("{seconds} s", { seconds: 90 })],
    [300, tr("{minutes} min", { minutes: 5 })],
    [null, tr("Never")],
  ];

  kept.refresh();
  // The page is made anew for each game.
  // svelte-ignore state_referenced_locally
  const { max, default: usual } = about.players;
  // svelte-ignore state_referenced_locally
  const firstBot = usualBot(about.id, bots);
  const counts = $derived(playerCounts(about));

  // svelte-ignore state_referenced_locally
  let count = $state(draft?.players ?? usual);
  let chairs = $state(
    Array.from({ length: max }, (_, seat) =>
      seat ? { who: firstBot, name: "" } : { who: HERE, name: playerName.value },
    ),
  );
  let ticked = $state<string[] | null>(null);
  let starter = $state<number | null>(null);
  let timer = $state<number | null>(null);
  let wait = $state<number | null>(inBrowser ? null : 90);
  let pack = $state.raw<PackReport["pack"]>(null);
  let hints = $state(true);
  let overDays = $state(false);
  let everyBot = $state(false);
  let problem = $state("");
  let busy = $state(false);

  const variants = $derived(ticked ?? (draft ? null : lookOf(about.id).suggestedVariants?.(count)) ?? []);
  const seats = $derived(chairs.slice(0, count));
  const online = $derived(seats.some(({ who }) => who === ONLINE));
  const slow = $derived(online && overDays);
  const first = $derived(starter !== null && starter < count ? starter : null);
  const names = $derived(
    seats.map(({ who, name }, seat) =>
      who === HERE && name
        ? tr("Seat {number}: {name}", { number: seat + 1, name })
        : tr("Seat {number}", { number: seat + 1 }),
    ),
  );
  const isPerson = (who: string) => who === HERE || who === ONLINE;
  const rivals = $derived([...new Set(seats.map(({ who }) => who).filter((who) => !isPerson(who)))]);
  const level = $derived(rivals.length === 1 ? rivals[0] : null);
  const suggested = $derived(
    seats.filter(({ who }) => isPerson(who)).length === 1 && suggestion(kept.games, about.id, bots, level),
  );

  function setLevel(bot: string | null) {
    for (const chair of chairs) if (bot && !isPerson(chair.who)) chair.who = bot;
  }

  async function onsubmit(submit: SubmitEvent) {
    submit.preventDefault();
    if (busy) return;
    busy = true;
    try {
      const kinds = seats.map(({ who }) => (isPerson(who) ? "human" : who));
      const body = {
        game: about.id,
        seats: kinds,
        variants,
        first,
        pack: draft?.pack ?? pack,
        ...(slow ? { slow } : { turn_seconds: timer, stand_in_seconds: wait }),
        hints,
      };
      const { code, host_token } = await api.newTable(body);
      keepTicket(code, { game: about.id, host: host_token, draft: draft?.id });
      for (const [seat, { who, name }] of seats.entries())
        if (who === HERE) await join(code, about.id, name, seat);
      if (seats[0].who === HERE) playerName.value = seats[0].name;
      if (level) rememberBot(about.id, level);
      go(`/t/${code}`);
    } catch (error) {
      problem = messageOf(error);
    }
    busy = false;
  }
</script>

<form class="setup" {onsubmit}>
  {#if !draft}<h2>{tr("A new table of {game}", { game: about.title })}</h2>{/if}
  {#if counts.length > 1}<RadioButtons legend={tr("Players")} choices={counts} bind:value={count} />{/if}

  {#if rivals.length}
    <LevelPicker
      {bots}
      legend={tr("How good are the bots?")}
      bind:value={() => level, setLevel}
      bind:unfolded={everyBot}
    >
      {#if suggested}<Step {suggested} ontake={setLevel} />{/if}
    </LevelPicker>
  {/if}

  <div class="chairs">
    {#each seats as chair, seat}
      <div class="chair">
        <Avatar {seat} name={chair.name || `${seat + 1}`} bot={!isPerson(chair.who)} />
        <select class="field" aria-label={tr("Seat {number}", { number: seat + 1 })} bind:value={chair.who}>
          <option value={HERE}>{seat ? tr("On this device") : tr("Me")}</option>
          {#if !inBrowser}<option value={ONLINE}>{tr("A friend online")}</option>{/if}
          <BotOptions
            {bots}
            all={everyBot}
            chosen={chair.who}
            label={({ title }) => tr("Bot: {level}", { level: title })}
          />
        </select>
        {#if chair.who === HERE}
          <input
            class="field"
            aria-label={tr("Name for seat {number}", { number: seat + 1 })}
            placeholder={tr("Name")}
            maxlength="24"
            bind:value={chair.name}
          />
        {:else if chair.who === ONLINE}
          <span class="note">{tr("Joins by link, code or QR.")}</span>
        {/if}
      </div>
    {/each}
  </div>

  {#if online}
    <Checkbox title={tr("Slow game")} bind:checked={overDays}>
      {tr("Play over days. There is no clock, and no bot plays for anyone who is away.")}
    </Checkbox>
  {/if}
  <Variants {about} bind:chosen={() => variants, (chosen) => (ticked = chosen)} />
  <details>
    <summary>{tr("Who starts, house rules and more")}</summary>
    <FirstPlayer {about} {names} bind:first={() => first, (seat) => (starter = seat)} />
    <Checkbox title={tr("Hints")} bind:checked={hints}>
      {tr("Anyone may ask for the best move, and their chances of winning.")}
    </Checkbox>
    <Variants {about} house bind:chosen={() => variants, (chosen) => (ticked = chosen)} />
    {#if !slow}<RadioButtons legend={tr("Time for each answer")} choices={timers()} bind:value={timer} />{/if}
    {#if !inBrowser && !slow}<RadioButtons
        legend={tr("A bot stands in for an absent player after")}
        choices={WAITS}
        bind:value={wait}
      />{/if}
  </details>
  {#if !draft}<PackPicker game={about.id} bind:pack />{/if}

  <Submit {problem}>
    {online ? tr("Open the table") : tr("Start the game")}
  </Submit>
</form>

<style>
  details > :global(fieldset) {
    margin-top: 10px;
  }

  details > :global(div) {
    margin-block: 6px 12px;
  }

  .chairs {
    display: grid;
    gap: 8px;
  }

  .chair {
    display: grid;
    grid-template-columns: auto minmax(150px, 1fr) 1fr;
    align-items: center;
    gap: 8px;
  }

  .chair > select:last-child {
    grid-column: span 2;
  }

  .chair .note {
    font-size: 0.78rem;
    line-height: 1.1;
  }
</style>
