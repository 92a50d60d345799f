<!-- @component One table, from the offer to join it to the end of its game. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { alertWhileHidden, wantsThePlayer } from "../alerts/turn.svelte";
  import { inBrowser } from "../edition";
  import { kept } from "../history/kept";
  import { tr } from "../language";
  import { dropTicket } from "../net/tickets";
  import Icon from "../parts/Icon.svelte";
  import { Session } from "../play/session.svelte";
  import React from "../reactions/React.svelte";
  import Reactions from "../reactions/Reactions.svelte";
  import { go } from "../router.svelte";
  import BackToDraft from "../shell/BackToDraft.svelte";
  import MovePanel from "../shell/MovePanel.svelte";
  import Notices from "../shell/Notices.svelte";
  import Players from "../shell/Players.svelte";
  import Shell from "../shell/Shell.svelte";
  import Mute from "../sound/Mute.svelte";
  import { soundTheTable } from "../sound/table.svelte";
  import Curtain from "./Curtain.svelte";
  import DamagedTable from "./DamagedTable.svelte";
  import ErrorPage from "./ErrorPage.svelte";
  import GameTheme from "./GameTheme.svelte";
  import Lobby from "./Lobby.svelte";
  import MissingPage from "./MissingPage.svelte";
  import ReviewPage from "./ReviewPage.svelte";
  import SeatMoved from "./SeatMoved.svelte";

  interface Props {
    code: string;
    reviewing?: boolean;
    /** In a class: the table's number, and what to do when the teacher has given the seat away. */
    number?: number;
    onturnedaway?(): void;
  }

  let { code, reviewing = false, number, onturnedaway }: Props = $props();

  // The page is made anew for each code.
  // svelte-ignore state_referenced_locally
  const session = new Session(code);
  onDestroy(() => session.close());
  soundTheTable(session);
  alertWhileHidden(session);
  $effect(() => {
    const { state } = session;
    if (state) untrack(() => kept.add(state));
  });

  let watching = $state(false);
  let showPlayers = $state(false);
  const practising = $derived(Boolean(session.state?.deal?.retry) && session.state?.status !== "over");
  const title = $derived.by(() => {
    if (number) return tr("Table {number}", { number });
    return practising ? tr("Practice") : (session.about?.title ?? tr("Table"));
  });
  const damage = $derived.by(() => {
    if (session.refusal?.status === 500) return session.refusal.message;
    return session.state?.read_only && !session.state.view ? session.state.notice : null;
  });
  const invited = $derived(session.canJoin && !session.held.length && !watching);

  $effect(() => {
    if (practising)
      session.message = tr(
        "This is practice, so it does not count. Nothing was reshuffled, so you may know what is coming.",
      );
  });

  $effect(() => {
    const status = session.refusal?.status;
    if (status && onturnedaway) return untrack(onturnedaway);
    if (status === 401 || status === 410) untrack(() => session.forfeit({ moved: status === 410 }));
  });

  $effect(() => {
    if (session.curtain !== null || session.moved) showPlayers = false;
  });

  // Only the class's page follows a pupil from table to table.
  $effect(() => {
    const inClass = session.state?.class_code;
    if (inClass && !number && !reviewing) go(`/c/${inClass}`, { replace: true });
  });
</script>

{#if session.state}<GameTheme
    game={session.state.game}
    title={wantsThePlayer(session) ? `${tr("Your move")} · ${title}` : title}
  />{/if}

{#if session.moved}
  <SeatMoved onwatch={() => session.watch()} />
{:else if session.refusal?.status === 404 && inBrowser}
  <ErrorPage
    text={tr(
      "This browser has no such game. A game stays in the browser that it was played in, until it is removed.",
    )}
  />
{:else if session.refusal?.status === 404 && (session.held.length || session.hosting)}
  <MissingPage kind="table" {code} onforget={() => dropTicket(code)} />
{:else if damage}
  <DamagedTable {session} why={damage} />
{:else if session.refusal}
  <ErrorPage text={session.refusal.message} />
{:else if session.state && session.catalog}
  {#if session.state.status === "waiting" || invited}
    <Lobby {session} onwatch={() => (watching = true)} />
  {:else if reviewing && session.state.status === "over"}
    <ReviewPage {session} table={session.state} catalog={session.catalog} {title} />
  {:else if session.curtain !== null && session.state.status !== "over"}
    <Curtain {session} seat={session.curtain} />
  {:else if session.table}
    {#key session.table}
      <Shell table={session.table} {title} readOnly={session.state.read_only}>
        {#snippet tools()}
          <BackToDraft {code} class="tool" />
          <React {session} />
          <Mute />
          <button class="tool" onclick={() => (showPlayers = true)}>
            <Icon name="people" /><span>{tr("Players")}</span>
          </button>
        {/snippet}
        <MovePanel {session} />
      </Shell>
    {/key}
    {#if showPlayers}<Players {session} onclose={() => (showPlayers = false)} />{/if}
  {/if}
{/if}

<Reactions {session} />
<Notices source={session} notice={damage ? null : session.state?.notice} />
