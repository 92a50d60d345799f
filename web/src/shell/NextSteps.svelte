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

<div class="row actions">
  {#if game.class_code}
    <TicketOffer />
    <p>{tr("Your teacher will deal again, or start the debrief.")}</p>
    <Meanwhile {session} />
  {:else if session.held.length && game.deal?.assignment}
    <a class="button main" href={href(`/hand-in/${session.code}`)}>{tr("Finish the assignment")}</a>
  {:else if game.guide}
    <Closing {game} />
  {:else if session.held.length && game.deal?.retry}
    <a class="button main" href={href(`/t/${game.deal.retry.of}/review/coach`)}>{tr("Back to your coach")}</a>
    <button class="button small" onclick={() => session.rematch()}>{tr("New deal")}</button>
  {:else if session.held.length && game.deal && !game.read_only}
    <button class="button main" onclick={onshare}>
      {comparison ? tr("Challenge them back") : tr("Challenge a friend")}
    </button>
    <button class="button small" onclick={() => session.rematch()}>{tr("New deal")}</button>
  {:else if (session.held.length || session.hosting) && !game.read_only}
    <button class="button main" onclick={() => session.rematch()}>
      {game.rematch ? tr("Join the rematch") : tr("Rematch")}
    </button>
    <RematchStep {session} />
  {:else if game.rematch}
    <a class="button main" href={href(`/t/${game.rematch}`)}>{tr("Watch the rematch")}</a>
  {/if}
  <a
    class={[
      "button",
      game.read_only && !game.class_code && !game.rematch ? "main" : game.deal?.retry ? "small" : "review",
    ]}
    href={href(`/t/${session.code}/review/coach`)}
  >
    <Icon name="graph" />{tr("Review the game")}
  </a>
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

  .review {
    flex: 1 0 100%;
    min-height: 38px;
    padding-block: 0;
  }

  .actions .small {
    gap: 0.25em;
    padding-inline: 0.5em;
    font-size: 0.8rem;
  }

  @media (orientation: landscape) and (max-height: 499px) {
    .main,
    .review {
      flex-basis: 200px;
      min-height: 38px;
    }
  }
</style>
