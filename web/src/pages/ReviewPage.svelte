<!-- @component A finished game, step by step, with the coach's sheet over it when that is wanted. -->
<script lang="ts">
  import { onDestroy, tick } from "svelte";
  import Choice from "../coach/Choice.svelte";
  import ChoiceTitle from "../coach/ChoiceTitle.svelte";
  import { Coach } from "../coach/coach.svelte";
  import Graph from "../coach/Graph.svelte";
  import Summary from "../coach/Summary.svelte";
  import type { State } from "../generated/service";
  import { tr, trc } from "../language";
  import { sitDown } from "../links/deals";
  import * as api from "../net/api";
  import { messageOf } from "../net/requests";
  import Icon from "../parts/Icon.svelte";
  import { Review, type Viewpoint } from "../play/review.svelte";
  import type { Session } from "../play/session.svelte";
  import type { Catalog } from "../play/shapes";
  import { go, href, route } from "../router.svelte";
  import Panel from "../shell/Panel.svelte";
  import Shell from "../shell/Shell.svelte";
  import ErrorPage from "./ErrorPage.svelte";

  interface Props {
    session: Session;
    table: State;
    catalog: Catalog;
    title: string;
  }

  let { session, table, catalog, title }: Props = $props();

  const SHORTEST_STEP_MS = 150;
  // Safari refuses to change an address more than about three times a second.
  const NOTING_MS = 400;
  // A finished game never changes.
  // svelte-ignore state_referenced_locally
  const [{ code, seats, read_only }, held] = [table, session.held.map(({ seat }) => seat)];
  const home = `/t/${code}/review`;
  const sheet = `${home}/coach`;
  // svelte-ignore state_referenced_locally
  const review = new Review(table, catalog, route.path.slice(home.length));
  // Nobody has a seat at an opened record, so its reader says whose game it was.
  const offered = held.length || !read_only ? held : [...seats.keys()];
  const coach = new Coach(code, held.length === 1 ? held[0] : null);
  onDestroy(() => coach.stop());

  const beginsWithCoach = route.path === sheet;
  let coaching = $state(beginsWithCoach);
  /** The place of the costly choice that is being shown. */
  let lesson = $state<number | null>(null);
  let running = $state(false);
  let dealing = false;
  let panel = $state<HTMLElement>();
  const place = $derived(tr("{step} of {steps}", { step: review.step + 1, steps: review.frames.length }));

  // The offline edition does one thing at a time, so what is in front comes first.
  const loaded = beginsWithCoach
    ? coach.chart().then(() => review.lookFrom(coach.seat ?? "all"))
    : review.lookFrom(review.viewpoint).then(() => coach.chart());
  if (beginsWithCoach) void coach.review(coach.seat, loaded);

  $effect(() => {
    const { step } = review;
    if (!running || review.table?.playback.playing) return;
    if (review.atEnd) return void (running = false);
    const timer = setTimeout(() => review.goTo(step + 1), SHORTEST_STEP_MS);
    return () => clearTimeout(timer);
  });

  // The address keeps the place, for a reload or a friend.
  let notedAt = -Infinity;
  $effect(() => {
    const path = coaching ? sheet : home + review.place;
    if (!review.table || path === route.path) return;
    const note = () => {
      notedAt = performance.now();
      go(path, { replace: true });
    };
    const noting = setTimeout(note, Math.max(0, notedAt + NOTING_MS - performance.now()));
    return () => clearTimeout(noting);
  });

  function jump(step: number) {
    running = false;
    review.goTo(step);
  }

  function callCoach() {
    [coaching, lesson, running] = [true, null, false];
    if (!coach.working) void coach.review();
  }

  async function showChoice(place: number) {
    [coaching, lesson] = [false, place];
    jump(coach.costliest[place].events - 1);
    if (review.viewpoint !== coach.seat) await review.lookFrom(coach.seat!);
    await tick();
    panel?.focus();
  }

  /** In the seat whose eyes the game is seen through, or else the reader's, or else whoever's turn it is. */
  async function tryIt() {
    if (dealing) return;
    const { viewpoint, step, frames } = review;
    const seat =
      typeof viewpoint === "number" ? viewpoint : (coach.seat ?? held[0] ?? frames[step].view.active ?? 0);
    const token = session.held.find((each) => each.seat === seat)?.token;
    dealing = true;
    try {
      sitDown(await api.table(code, token).retry({ seat, events: step + 1 }), false);
    } catch (error) {
      session.message = messageOf(error);
    }
    dealing = false;
  }
</script>

{#snippet key(label: string, icon: "first" | "back" | "next" | "last", step: number)}
  <button class="button" aria-label={label} title={label} onclick={() => jump(step)}>
    <Icon name={icon} />
  </button>
{/snippet}

{#if review.table}
  <Shell table={review.table} {title} readOnly={table.read_only}>
    {#snippet tools()}
      {#if coach.chances}<button class="tool" onclick={callCoach}>
          <Icon name="graph" /><span>{tr("Coach")}</span>
        </button>{/if}
      <a class="tool" href={href(`/t/${code}`)}><Icon name="crown" /><span>{tr("Result")}</span></a>
    {/snippet}
    <Panel urgent>
      {#if lesson !== null}
        {const choice = $derived(coach.costliest[lesson])}
        <section bind:this={panel} tabindex="-1" aria-label={tr("A choice to learn from")}>
          <ChoiceTitle {choice} place={lesson} />
          <Choice {choice} {catalog} />
          <div class="ways">
            <button class="button try" onclick={tryIt}><Icon name="undo" />{tr("Try it from here")}</button>
            {#if lesson + 1 < coach.costliest.length}
              <button class="button" onclick={() => showChoice(lesson! + 1)}>
                {tr("Next")}<Icon name="next" />
              </button>
            {:else}
              <button class="button" onclick={callCoach}>{tr("Done")}</button>
            {/if}
          </div>
        </section>
      {:else}
        <section aria-label={tr("Step through the game")}>
          <p class="event"><strong>{place}.</strong> {review.log[review.step]?.text}</p>
          {#if review.notice}<p class="note">{review.notice}</p>{/if}
          {#if coach.chances}
            <Graph
              moments={coach.chances.moments}
              {seats}
              you={coach.seat}
              step={review.step}
              onmove={jump}
              marks={coach.costliest.map(({ events }) => events - 1)}
            />
          {:else}
            <input
              type="range"
              aria-label={tr("Step")}
              aria-valuetext={place}
              max={review.frames.length - 1}
              bind:value={() => review.step, jump}
            />
          {/if}
          <div class="keys">
            {@render key(tr("First step"), "first", 0)}
            {@render key(tr("Previous step"), "back", review.step - 1)}
            <button
              class="button main"
              aria-label={running ? tr("Pause") : trc("a recording", "Play")}
              onclick={() => (running = !running)}
            >
              <Icon name={running ? "pause" : "play"} />
            </button>
            {@render key(tr("Next step"), "next", review.step + 1)}
            {@render key(tr("Last step"), "last", Infinity)}
          </div>
          <div class="ways">
            <select
              class="field"
              aria-label={tr("Seen by")}
              bind:value={() => review.viewpoint, (by: Viewpoint) => review.lookFrom(by)}
            >
              <option value="all">{tr("All cards up")}</option>
              {#each table.seats as { name }, seat}<option value={seat}>
                  {tr("As {name} saw it", { name })}
                </option>{/each}
              <option value="spectator">{tr("As a spectator saw it")}</option>
            </select>
            {#if coach.chances}<button class="button try" onclick={tryIt}>
                {tr("Try it from here")}
              </button>{/if}
          </div>
        </section>
      {/if}
    </Panel>
  </Shell>
{:else if review.notice}
  <ErrorPage text={review.notice} />
{/if}
{#if coaching}
  <Summary
    {coach}
    {review}
    {catalog}
    {seats}
    {offered}
    onchoice={showChoice}
    onclose={() => (coaching = false)}
  />
{/if}

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 4px;
  }

  /* Two lines at least, so that the graph seldom moves. */
  .event {
    min-height: 2.4em;
    font-size: 0.92rem;
    line-height: 1.2;
  }

  input {
    margin-top: auto;
  }

  .ways {
    position: sticky;
    bottom: 0;
    display: flex;
    gap: 6px;
    background: var(--paper);
    box-shadow: 0 6px var(--paper);
    font-size: 0.875rem;
  }

  .ways .button {
    flex: none;
    padding-inline: 0.6em;
  }

  .ways .try {
    flex-grow: 1;
    background: var(--accent);
  }

  select {
    padding-inline: 0.2em;
  }

  .keys {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 6px;
  }

  .keys :global(.button),
  .ways .button,
  select {
    min-height: 38px;
    padding-block: 0;
  }

  .keys :global(.button) {
    padding: 0;
  }

  a {
    text-decoration: none;
  }
</style>
