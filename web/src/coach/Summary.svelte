<!-- @component The coach's sheet: the graph at once, and then the costliest choices and the luck as they are worked out. -->
<script lang="ts">
  import type { Seat } from "../generated/service";
  import { tr, trn } from "../language";
  import Dialog from "../parts/Dialog.svelte";
  import Icon from "../parts/Icon.svelte";
  import type { Review } from "../play/review.svelte";
  import type { Catalog } from "../play/shapes";
  import ChoiceTitle from "./ChoiceTitle.svelte";
  import type { Coach } from "./coach.svelte";
  import Graph from "./Graph.svelte";
  import Luck from "./Luck.svelte";
  import { moveText } from "./words";

  interface Props {
    coach: Coach;
    review: Review;
    catalog: Catalog;
    seats: Seat[];
    /** The seats whose choices this browser may ask about. */
    offered: number[];
    /** Show the table at this costly choice. */
    onchoice(place: number): void;
    onclose(): void;
  }

  let { coach, review, catalog, seats, offered, onchoice, onclose }: Props = $props();

  const { report, chances } = $derived(coach);
  const verdict = $derived.by(() => {
    if (!report?.costliest) return "";
    const count = report.costliest.length;
    if (!report.choices) return tr("You had no choices to make in this game.");
    if (count)
      return trn("Here is {count} choice to learn from.", "Here are {count} choices to learn from.", count);
    return chances?.notice
      ? tr("The coach found no clear mistakes.")
      : tr("The coach found no clear mistakes. Nicely played!");
  });
  const praise = $derived.by(() => {
    const { agreed = 0, looked_at = 0 } = report ?? {};
    if (!agreed || 2 * agreed < looked_at) return "";
    return trn(
      "The coach would have done the same in {agreed} of your {count} choice.",
      "The coach would have done the same in {agreed} of your {count} choices.",
      looked_at,
      { agreed },
    );
  });
</script>

<Dialog title={tr("Your coach")} {onclose} wide={offered.length > 0}>
  <div class={["parts", { two: offered.length > 0 }]}>
    <section class="chances">
      <h3>{tr("Who was winning?")}</h3>
      {#if chances}
        <p class="note">
          {tr("The more of a colour, the better that player's chance. Touch the graph to look around.")}
        </p>
        <Graph
          tall
          moments={chances.moments}
          {seats}
          you={coach.seat}
          step={review.step}
          onmove={(step) => review.goTo(step)}
          marks={coach.costliest.map(({ events }) => events - 1)}
        />
        <div class="moment">
          <p class="note">{review.latest}</p>
          <button class="button small" onclick={onclose}><Icon name="eye" />{tr("See the table")}</button>
        </div>
        {#if chances.notice}<p class="note">
            {chances.notice}
            {tr("So does the coach, and its numbers are only rough guesses.")}
          </p>{/if}
      {:else if !coach.problem}
        <p class="waiting" role="status">{tr("Drawing the graph…")}</p>
      {/if}
    </section>

    {#if offered.length && chances}
      <section class="choices">
        <h3>{tr("Your choices")}</h3>
        {#if offered.length > 1}
          <div class="row" role="group" aria-label={tr("Which player are you?")}>
            <span aria-hidden="true">{tr("Which player are you?")}</span>
            {#each offered as seat}
              <button
                class="button small"
                aria-pressed={seat === coach.seat}
                onclick={() => coach.review(seat)}
              >
                <bdi>{seats[seat].name}</bdi>
              </button>
            {/each}
          </div>
        {/if}
        <p role="status">
          {#if verdict}{praise} {verdict}{/if}
        </p>
        {#each coach.costliest as choice, place}
          <button class="choice" onclick={() => onchoice(place)}>
            <ChoiceTitle {choice} {place} />
            <span class="better">{tr("Better: {move}", { move: moveText(choice.better, catalog) })}</span>
            <Icon name="next" />
          </button>
        {/each}
        {#if report?.costliest && report.choices}
          <p class="note">
            {tr("The coach judges a choice only by what you could see then. The graph sees every card.")}
            {#if report.looked_at < report.choices}{tr("It had time for only some of your choices.")}{/if}
          </p>
        {/if}
      </section>
    {/if}

    {#if report?.shares}
      <section class="luck">
        <h3>{tr("Was it luck?")}</h3>
        <Luck shares={report.shares} />
      </section>
    {/if}
  </div>
  {#snippet foot()}
    {#if coach.working}
      <div class="work">
        <label>
          {report?.costliest ? tr("Weighing the luck…") : tr("Looking at your choices…")}
          <progress value={report?.progress ?? 0}></progress>
        </label>
        <button class="button small" onclick={() => coach.stop()}>{tr("Stop")}</button>
      </div>
    {:else if coach.problem}
      <div class="work">
        <p class="error" role="alert">{coach.problem}</p>
        <button class="button small" onclick={() => coach.review()}>{tr("Try again")}</button>
      </div>
    {:else if coach.seat !== null && !coach.finished}
      <button class="button main" onclick={() => coach.review()}>{tr("Keep looking")}</button>
    {:else if coach.costliest.length}
      <button class="button main" onclick={() => onchoice(0)}>{tr("Learn from my choices")}</button>
    {:else}
      <button class="button main" onclick={onclose}>{tr("Step through the game")}</button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .parts {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px 24px;
    margin: -6px -8px;
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 6px;
  }

  .choice {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 1px 4px;
    padding: 4px 6px;
    border: 2px solid var(--ink);
    border-bottom-width: 4px;
    border-radius: 12px;
    background: #fff;
    text-align: left;
  }

  .choice > :global(svg) {
    grid-area: 1 / 2 / 3;
  }

  .better {
    overflow: hidden;
    color: var(--soft-ink);
    font-size: 0.8rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  h3 {
    font-size: 1.25rem;
  }

  .note {
    line-height: 1.2;
  }

  .waiting {
    display: grid;
    place-items: center;
    height: 240px;
  }

  .moment,
  .work {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  /* Three lines, whatever it says, so that the graph stays under the finger. */
  .moment p {
    flex: 1;
    align-content: center;
    height: 3.6em;
    overflow: hidden;
  }

  .work {
    min-height: 44px;
    padding-inline: 4px;
  }

  .work > :first-child {
    flex: 1;
  }

  progress {
    display: block;
    width: 100%;
    accent-color: #2c7a3f;
  }

  .main {
    width: 100%;
  }

  [aria-pressed="true"] {
    color: #fff;
    background: var(--ink);
  }

  @media (min-width: 700px) {
    .two {
      grid-template: "chances choices" auto "chances luck" 1fr / minmax(0, 1fr) minmax(0, 1fr);
    }

    .two .chances {
      grid-area: chances;
      align-content: stretch;
      grid-template-rows: auto auto 1fr;
    }

    .two .choices {
      grid-area: choices;
    }

    .two .luck {
      grid-area: luck;
    }
  }
</style>
