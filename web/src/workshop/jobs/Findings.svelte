<!-- @component What measuring a draft found: its edits first, and then the game as a whole. -->
<script lang="ts">
  import type { EffectAnswer, EvenAnswer, LengthAnswer, Measured } from "../../generated/jobs";
  import { listed, tr, trn } from "../../language";
  import EditFinding from "./EditFinding.svelte";
  import EvenFinding from "./EvenFinding.svelte";
  import { count } from "./figures";
  import Finding from "./Finding.svelte";

  let { measured, compared }: { measured: Measured; compared: boolean } = $props();

  const FIRST_EDITS = 6;

  const topics: Record<string, string> = {
    "turn-order": tr("Turn order"),
    characters: tr("Characters"),
    length: tr("Length"),
  };

  const { answers, games, planned, more_edits } = $derived(measured);
  const rows = $derived(answers.filter((each): each is EffectAnswer => "effects" in each));
  const edits = $derived(rows.filter((each) => each.changes_play));
  const forShow = $derived(rows.filter((each) => !each.changes_play && each.kind === "card"));
  const alone = $derived(edits.length < 2);
  const wholes = $derived(answers.filter((each): each is EvenAnswer | LengthAnswer => "pack" in each));
  const drafts = $derived(wholes.filter(({ pack }) => pack === +compared));
  const unsettled = $derived(
    [...edits.map(({ effects }) => effects[0]), ...drafts].some(
      (each) => each && "verdict" in each && each.verdict === "unsettled",
    ),
  );

  function before<Answer extends EvenAnswer | LengthAnswer>(answer: Answer) {
    return wholes.find(({ kind, pack }) => kind === answer.kind && pack < answer.pack) as Answer | undefined;
  }
</script>

{#snippet ofEdits(some: EffectAnswer[])}
  <div class="slips">
    {#each some as answer}
      <EditFinding {answer} {alone} />
    {/each}
  </div>
{/snippet}

{#if games < planned}
  <p>
    <strong>
      {tr("Time ran out after {games} of {planned} games. This is what they showed.", {
        games: count(games),
        planned: count(planned),
      })}
    </strong>
  </p>
{/if}
{#if edits.length}{@render ofEdits(edits.slice(0, FIRST_EDITS))}{/if}
{#if edits.length > FIRST_EDITS}
  <details>
    <summary>
      {trn("{count} more edit", "{count} more edits", edits.length - FIRST_EDITS + more_edits)}
    </summary>
    {@render ofEdits(edits.slice(FIRST_EDITS))}
    {#if more_edits}<p class="note">{tr("The rest are in the whole report.")}</p>{/if}
  </details>
{/if}
{#if forShow.length}
  <p>{tr("These edits do not change play: {cards}.", { cards: listed(forShow.map(({ name }) => name)) })}</p>
{/if}
<div class="slips">
  {#each drafts as answer}
    {#if answer.kind === "length"}
      {const was = $derived(before(answer))}
      <Finding title={topics[answer.kind]}>
        <p>
          <strong>
            {trn("A typical game takes {count} turn.", "A typical game takes {count} turns.", answer.typical)}
          </strong>
          {tr("Eight in ten take from {short} to {long}.", { short: answer.short, long: answer.long })}
        </p>
        {#if was}<p class="note">{tr("With the game's own cards: {turns}.", { turns: was.typical })}</p>{/if}
      </Finding>
    {:else}
      <EvenFinding {answer} before={before(answer)} title={topics[answer.kind]} />
    {/if}
  {/each}
</div>
<p class="note">
  {tr("Players: {players}. Games: {games}.", { players: answers[0]?.players, games: count(games) })}
  {#if compared}{tr("Arrows lead from the game's own cards to your draft.")}{/if}
  {#if unsettled}{tr("To settle more, ask one question or be more thorough, under More choices.")}{/if}
  {tr("These are bots' games, so try it with people too.")}
</p>

<style>
  .slips {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 320px), 1fr));
    gap: 14px;
  }

  .slips:empty {
    display: none;
  }

  summary {
    margin-bottom: 8px;
    font: 1.15rem var(--display);
    cursor: pointer;
  }
</style>
