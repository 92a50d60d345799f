<!-- @component What to do after a game: one main step, and the lesser ones beneath it. -->
<script lang="ts">
  import Meanwhile from "../classroom/Meanwhile.svelte";
  import TicketOffer from "../classroom/TicketOffer.svelte";
  import Closing from "../guide/Closing.svelte";
  import { tr } from "../language";
  import RematchStep from "../levels/RematchStep.svelte";
  import * as api from "../net/api";
  import Icon from "../parts/Icon.svelte";
  import type { Session } from "../play/session.svelte";
  import { href } from "../router.svelte";
  import BackToDraft from "./BackToDraft.svelte";

  interface Props {
    session: Session;
    onshare(): void;
    /** Open the end screen again. */
    onresults?(): void;
  }

  let { session, onshare, onresults }: Props = $props();

  const game = $derived(session.state!);
  const comparison = $derived(session.held.length ? game.deal?.comparison : null);
</script>

{#snippet review(rank = "second")}
  <a class={["button", rank]} href={href(`/t/${session.code}/review/coach`)}>
    <Icon name="graph" />{tr("Review the game")}
  </a>
{/snippet}

<div class="row actions">
  {#if game.class_code}
    <TicketOffer />
    <p>{tr("Your teacher will deal again, or start the debrief.")}</p>
    <Meanwhile {session} />
    {@render review()}
  {:else if session.held.length && game.deal?.assignment}
    <a class="button main first" href={href(`/hand-in/${session.code}`)}>{tr("Finish the assignment")}</a>
    {@render review()}
  {:else if game.guide}
    <Closing {game} />
    {@render review("small")}
  {:else if session.held.length && game.deal?.retry}
    <a class="button main" href={href(`/t/${game.deal.retry.of}/review/coach`)}>{tr("Back to your coach")}</a>
    {@render review("small")}
    <button class="button small" onclick={() => session.rematch()}>{tr("New deal")}</button>
  {:else if session.held.length && game.deal && !game.read_only}
    <button class="button main first" onclick={onshare}>
      {comparison ? tr("Challenge them back") : tr("Challenge a friend")}
    </button>
    {@render review()}
    <button class="button small" onclick={() => session.rematch()}>{tr("New deal")}</button>
  {:else if (session.held.length || session.hosting) && !game.read_only}
    <button class="button main first" onclick={() => session.rematch()}>
      {game.rematch ? tr("Join the rematch") : tr("Rematch")}
    </button>
    {@render review()}
    <RematchStep {session} />
  {:else if game.rematch}
    <a class="button main first" href={href(`/t/${game.rematch}`)}>{tr("Watch the rematch")}</a>
    {@render review()}
  {:else}
    {@render review("main")}
  {/if}
  <BackToDraft code={session.code} class="button small" />
  {#if onresults}
    <button class="button small" onclick={onresults}>{comparison ? tr("Compare") : tr("Results")}</button>
  {/if}
  {#if !(session.held.length && game.deal) || game.deal?.retry}
    <button class="button small" onclick={onshare}>
      <Icon name="share" />{tr("Share")}
    </button>
  {/if}
  {#await api.addresses.record(session.code) then file}<a class="button small" href={file} download>
      {tr("Save the record")}
    </a>{/await}
</div>

<style>
  .actions {
    justify-content: center;
    gap: 6px;
  }

  .main,
  p {
    flex: 1 0 100%;
    text-align: center;
  }

  /* They share a row, which leaves room for seven seats' results on a phone. */
  .second,
  .first {
    flex: 1 1 45%;
    align-self: stretch;
    gap: 0.3em;
    padding-inline: 0.4em;
  }

  .second {
    font-size: 0.92rem;
  }

  .actions .small {
    gap: 0.25em;
    padding-inline: 0.5em;
    font-size: 0.8rem;
  }

  @media (orientation: landscape) and (max-height: 499px) {
    .main,
    .second {
      flex-basis: 200px;
      min-height: 38px;
    }
  }
</style>
