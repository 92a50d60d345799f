<!-- @component The two links to a finished game. They are made at once, since a share sheet opens only at a touch. -->
<script lang="ts">
  import type { GameLinks } from "../generated/service";
  import { tr } from "../language";
  import * as api from "../net/api";
  import { messageOf } from "../net/requests";
  import { keepTicket } from "../net/tickets";
  import Dialog from "../parts/Dialog.svelte";
  import type { Session } from "../play/session.svelte";
  import { linkPath } from "./recognise";
  import Send from "./Send.svelte";

  let { session, onclose }: { session: Session; onclose(): void } = $props();

  // A finished game never changes.
  // svelte-ignore state_referenced_locally
  const { code, held, about, state: table } = session;
  const token = held.find(({ seat }) => seat === table?.you)?.token;
  const game = about?.title ?? "";
  const answering = Boolean(table?.deal?.comparison);

  let links = $state.raw<GameLinks | null>(null);
  let problem = $state("");
  const challenging = $derived(links ? links.challenge !== null : Boolean(token) && !table?.deal?.retry);

  api
    .table(code, token)
    .links()
    .then((made) => {
      if (made.challenge) keepTicket(code, { deal: made.challenge.deal });
      links = made;
    })
    .catch((error) => (problem = messageOf(error)));

  function address(link?: string) {
    return links && link ? `${links.site}/#${linkPath(link)}` : null;
  }
</script>

<Dialog title={tr("Share")} {onclose}>
  {#if problem}
    <p class="error" role="alert">{problem}</p>
    {#await api.addresses.record(code) then href}<a class="button main" {href} download>
        {tr("Save the record")}
      </a>{/await}
  {:else}
    {#if challenging}
      <section class="stack" aria-label={tr("Same deal")}>
        <h3>{tr("Same deal")}</h3>
        <p>
          {answering
            ? tr("Your friend will see your two results side by side.")
            : tr("A friend starts in your seat, with your cards. At the end they see how you both did.")}
        </p>
        <Send
          main
          url={address(links?.challenge?.code)}
          label={answering ? tr("Send your result") : tr("Send a challenge")}
          text={tr("I played this deal of {game}. Can you do better?", { game })}
        />
      </section>
    {/if}
    <section class="stack" aria-label={tr("Share this game")}>
      <h3>{tr("Share this game")}</h3>
      <p>{tr("Anyone can watch it again, move by move, with every card showing.")}</p>
      <Send
        main={!challenging}
        url={address(links?.game)}
        label={tr("Send the game")}
        text={tr("Watch this game of {game}.", { game })}
      />
    </section>
    {#if session.catalog?.pictures}
      <p>
        {tr(
          "A link is too short for this pack's own pictures, so its cards will show without them. A saved record has them.",
        )}
      </p>
      {#await api.addresses.record(code) then href}<a class="button" {href} download>
          {tr("Save the record")}
        </a>{/await}
    {/if}
    <p class="note">
      {tr("The whole game is in the link, with the players' names.")}
      {#if links?.local_only}
        {tr("Its address works only on this computer. Elsewhere, paste it on any Bellyful's front page.")}
      {/if}
    </p>
  {/if}
</Dialog>

<style>
  section {
    gap: 8px;
  }

  section + section {
    padding-top: 14px;
    border-top: 2px dashed var(--shaded-paper);
  }

  h3 {
    font-size: 1.35rem;
  }
</style>
