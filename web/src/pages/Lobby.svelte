<!-- @component A table with seats still to fill. -->
<script lang="ts">
  import TurnAlerts from "../alerts/TurnAlerts.svelte";
  import { inBrowser } from "../edition";
  import { tr, trn } from "../language";
  import type { Session } from "../play/session.svelte";
  import BackToDraft from "../shell/BackToDraft.svelte";
  import Confirm from "../shell/Confirm.svelte";
  import Invitation from "../shell/Invitation.svelte";
  import JoinForm from "../shell/JoinForm.svelte";
  import Seats from "../shell/Seats.svelte";
  import SlowGame from "../shell/SlowGame.svelte";
  import FirstPlayer from "./FirstPlayer.svelte";
  import PaperPage from "./PaperPage.svelte";

  let { session, onwatch }: { session: Session; onwatch(): void } = $props();

  const table = $derived(session.state!);
  const seated = $derived(session.held.length > 0);
  const variants = $derived(session.about?.variants.filter(({ id }) => table.variants.includes(id)) ?? []);
  const names = $derived(
    session.seats.map(({ name, taken }, seat) => (taken ? name : tr("Seat {number}", { number: seat + 1 }))),
  );
  const heading = $derived.by(() => {
    if (seated || !session.canJoin) return tr("Waiting for players");
    return session.about
      ? tr("Take a seat at {game}", { game: session.about.title })
      : tr("Take a seat at the table");
  });
</script>

<PaperPage about={session.about}>
  <h2>
    {heading}
  </h2>
  {#if !seated && session.canJoin}<JoinForm {session} />{/if}
  {#if (seated || session.hosting) && !inBrowser}<Invitation {table} />{/if}
  <Seats {session} />
  {#if seated && session.canJoin}<JoinForm {session} />{/if}
  {#if table.status === "waiting" && session.hosting && session.about}
    <FirstPlayer
      about={session.about}
      {names}
      bind:first={() => table.first, (seat) => session.host({ action: "first", seat })}
    />
  {:else if table.status === "waiting" && table.first !== null}
    <p><strong>{tr("Who starts:")}</strong> {names[table.first]}</p>
  {/if}
  {#if variants.length}<p>
      <strong>{tr("Playing with:")}</strong>
      {variants.map(({ title }) => title).join(", ")}
    </p>{/if}
  {#if table.turn_seconds}<p>
      <strong>{tr("Time for each answer:")}</strong>
      {trn("{count} second", "{count} seconds", table.turn_seconds)}
    </p>{/if}
  {#if table.slow}<SlowGame />{/if}
  {#if table.status === "playing"}
    <button class="button" onclick={onwatch}>{tr("Just watch")}</button>
  {:else}
    <p class="note">{tr("The game starts when every seat is taken.")}</p>
  {/if}
  {#if seated && !inBrowser}<TurnAlerts />{/if}
  {#if session.hosting}
    <div class="row">
      <Confirm
        question={inBrowser ? tr("Remove this game for good?") : tr("Delete this table for everyone?")}
        onconfirm={() => session.delete()}
      >
        {tr("Delete the table")}
      </Confirm>
      <BackToDraft code={session.code} class="button small" />
    </div>
  {/if}
</PaperPage>

<style>
  h2 {
    font-size: 1.7rem;
  }
</style>
