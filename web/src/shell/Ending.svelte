<!-- @component Who came where and why, and what to do next: first as a screen of its own, then in the panel. -->
<script lang="ts">
  import Tally from "../history/Tally.svelte";
  import { tr } from "../language";
  import Comparison from "../links/Comparison.svelte";
  import Share from "../links/Share.svelte";
  import Dialog from "../parts/Dialog.svelte";
  import type { Session } from "../play/session.svelte";
  import { useTable } from "../play/table.svelte";
  import NextSteps from "./NextSteps.svelte";
  import Podium from "./Podium.svelte";
  import Standings from "./Standings.svelte";

  let { session }: { session: Session } = $props();

  const table = useTable();
  const game = $derived(session.state!);
  const you = $derived(session.held.length === 1 ? session.held[0].seat : null);
  const comparison = $derived(session.held.length ? game.deal?.comparison : null);
  let dismissed = $state(false);
  let sharing = $state(false);
  const onshare = () => (sharing = true);
</script>

{#if table.outcome && !dismissed}
  {const { winners, standings, decided = [] } = $derived(table.outcome)}
  <Dialog title={tr("Game over")} onclose={() => (dismissed = true)}>
    <div class="results">
      <div class="column">
        <Podium {winners} {you}>
          <p>{session.endingText}</p>
          {#if decided.length}<p class="decided">
              {#each decided as line}{line}{" "}{/each}
            </p>{/if}
        </Podium>
        <Tally {session} />
      </div>
      <div class="column">
        {#if comparison}<Comparison {comparison} />{/if}
        {#if standings}<Standings {standings} {you} />{/if}
        {#if game.deal?.retry}<p class="note">
            {tr("That was practice, so it does not count in your history.")}
          </p>{/if}
        {#if game.deal?.day}<p class="note">
            {tr("That was a deal of the day. There is a new one every midnight.")}
          </p>{/if}
      </div>
    </div>
    {#snippet foot()}
      {#if session.message}<p class="error">{session.message}</p>{/if}
      <NextSteps {session} {onshare} />
    {/snippet}
  </Dialog>
{:else}
  <div class="beside">
    <NextSteps {session} {onshare} onresults={table.outcome ? () => (dismissed = false) : undefined} />
  </div>
{/if}
{#if sharing}<Share {session} onclose={() => (sharing = false)} />{/if}

<style>
  /* It takes most of the dialog's padding, for seven seats on a phone. */
  .results {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    margin: -10px -10px -14px;
  }

  .column {
    display: grid;
    grid-template-rows: 1fr;
    gap: 6px;
  }

  .decided {
    padding-top: 5px;
    border-top: 1px solid #fff5;
    font-weight: 700;
  }

  .note {
    text-align: center;
  }

  .beside {
    margin-top: 8px;
  }

  @media (orientation: landscape) and (max-height: 499px) {
    .results {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
      margin: -13px -12px -17px;
    }
  }
</style>
