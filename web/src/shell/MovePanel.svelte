<!-- @component What is happening, what is wanted of the viewer, and every way to answer. -->
<script lang="ts">
  import { tick } from "svelte";
  import Meanwhile from "../classroom/Meanwhile.svelte";
  import Closing from "../guide/Closing.svelte";
  import OtherMoves from "../guide/OtherMoves.svelte";
  import Step from "../guide/Step.svelte";
  import { listed, tr, trc } from "../language";
  import Untrained from "../levels/Untrained.svelte";
  import Avatar from "../parts/Avatar.svelte";
  import Icon from "../parts/Icon.svelte";
  import type { Session } from "../play/session.svelte";
  import { inPlay } from "../play/spots";
  import { useTable } from "../play/table.svelte";
  import Listen from "../reading/Listen.svelte";
  import Prose from "../reading/Prose.svelte";
  import { arrowsAmongWords } from "../reading/roving";
  import { largeText, readAloud } from "../settings";
  import AnsweredForYou from "./AnsweredForYou.svelte";
  import Clock from "./Clock.svelte";
  import Ending from "./Ending.svelte";
  import Hint from "./Hint.svelte";
  import { arrange, bearers, textInPanel } from "./option-list";
  import Options from "./Options.svelte";
  import Pace from "./Pace.svelte";
  import Panel from "./Panel.svelte";
  import PlayedFact from "./PlayedFact.svelte";
  import Tip from "./Tip.svelte";

  let { session }: { session: Session } = $props();

  const table = useTable();
  const game = $derived(session.state!);
  const playing = $derived(table.playback.playing);
  const latest = $derived(table.log.findLast((event) => event.text)?.text ?? "");
  const next = $derived(playing || table.answering.forAnother ? null : session.nextHere);
  const subject = $derived.by(() => {
    const { ask, picked } = table;
    const about = ask?.card ? { card: ask.card, ...table.look.subject?.(ask, table) } : {};
    const spot = picked[0]?.card ? picked[0] : about;
    const card = inPlay(table.view, spot);
    return card && (table.look.asItLies?.(card, spot, table) ?? card);
  });
  const over = $derived(!playing && game.status === "over");

  const headline = $derived.by(() => {
    if (table.ask) return table.ask.prompt;
    if (table.answering.waiting) return table.answering.waiting.ask.prompt;
    if (playing) return latest;
    if (over) return session.endingText ?? tr("This game cannot go on.");
    if (game.paused) return tr("The game is paused.");
    const others = table.view.waiting.filter((seat) => seat !== table.you).map((seat) => table.name(seat));
    return others.length ? tr("Waiting for {names}…", { names: listed(others) }) : "…";
  });

  const aloud = $derived.by(() => {
    const { ask } = table;
    if (!ask) return over ? [headline] : [];
    const { pinned, listed: rest } = arrange(ask.options, []);
    const withText = bearers(rest, ask.card ?? null);
    return [
      ask.prompt,
      ask.card && textInPanel(table, ask.card),
      ...[...rest, ...pinned].flatMap((option) => [
        option.label,
        option.detail,
        withText.includes(option) ? textInPanel(table, option.card!) : null,
      ]),
    ];
  });

  let playingOn = $state(false);
  const guided = $derived(Boolean(game.guide?.text) && !playingOn && !over);
  const closing = $derived(guided && game.guide?.status === "done" && table.ask !== null);

  // Over a phone's header, such a tip would reach the rivals' names.
  const bigTips = $derived(largeText.value || readAloud.value);

  let spread = $state(false);
  let heading: HTMLElement;
  const refocus = () => heading?.focus({ preventScroll: true });

  // Whatever was pressed is gone after a move. The focus comes here, one Tab before the next options.
  $effect(() => {
    void [table.ask?.id, playing, game.can_go_back, game.can_undo, table.advised, closing];
    void tick().then(() => document.activeElement === document.body && refocus());
  });

  // On a phone, what can be touched may have scrolled out of sight.
  $effect(() => {
    if (table.ask?.id === undefined) return;
    const lit = [...document.querySelectorAll("[data-table] .lit")].at(-1);
    lit?.scrollIntoView({ block: "nearest", inline: "nearest" });
  });
</script>

{#if !guided && !bigTips}<Tip ondismiss={refocus} />{/if}
<Panel urgent={table.ask !== null || next !== null} bind:spread>
  {#if closing}<Closing {game} onplayon={() => (playingOn = true)} />{:else if guided}<Step {session} />{/if}
  {#if !guided && bigTips}<Tip inPanel ondismiss={refocus} />{/if}
  {#if !guided && !over}<PlayedFact place="panel" />{/if}
  <section aria-label={tr("Your move")} aria-busy={playing} hidden={closing}>
    {#if table.ask && session.held.length > 1}
      {const { seat } = $derived(table.ask)}
      <p class="whose">
        <Avatar {seat} name={table.name(seat)} />{tr("{name}, your move", { name: table.name(seat) })}
      </p>
    {/if}
    <h2 bind:this={heading} tabindex="-1" class={{ asking: table.ask }} {@attach arrowsAmongWords}>
      {#if table.ask}<Prose text={headline} />{:else}{headline}{/if}
    </h2>
    <AnsweredForYou />
    <Untrained {session} />
    {#if table.advice.length}
      <p class="aside">
        {table.advised?.rough
          ? tr("★ is the pick. The numbers are only rough chances of winning.")
          : tr("★ is the pick. The numbers are your chances of winning.")}
      </p>
    {:else if table.ask?.chosen.some(({ card }) => card !== table.ask?.card)}
      <p class="aside">
        {tr("So far: {answers}", { answers: table.ask.chosen.map((option) => option.label).join("; ") })}
      </p>
    {/if}
    {#if over}
      <Ending {session} />
    {:else if game.class_code && !table.ask && table.look.isOut?.(table.near, table)}
      <div class="row"><Meanwhile {session} /></div>
    {:else if next !== null}
      <button class="button main" onclick={() => (session.curtain = next)}>
        {tr("Pass to {name}", { name: table.name(next) })}
      </button>
    {/if}
    <Options bind:spread>
      <Pace {session} />
      {#key table.ask?.id}<Listen lines={aloud} brief />{/key}
      <OtherMoves {session} />
      {#if game.hints && table.ask && table.ask.options.length > 1}<Hint {session} ask={table.ask} />{/if}
      {#if subject}
        <button class="button small" onclick={() => (table.closeUp = subject)}>
          <Icon name="eye" />{trc("at a card", "Look")}
        </button>
      {/if}
      {#if table.picked.length}
        <button
          class="button small"
          onclick={() => {
            table.putDown();
            refocus();
          }}
        >
          {tr("Put down")}
        </button>
      {/if}
      {#if table.look.Controls && table.you !== null && !over && !guided}<table.look.Controls />{/if}
      {#if session.secondsLeft !== null}<Clock left={session.secondsLeft} since={session.heardAt} />{/if}
      {#if game.last_round && !over}<strong>{tr("Last round")}</strong>{/if}
      {#if table.you === null && !over}<span class="note">
          <Icon name="eye" />
          {tr("You are watching.")}
        </span>{/if}
    </Options>
  </section>
</Panel>

<style>
  section:not([hidden]) {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    min-height: 0;
  }

  h2 {
    font-family: inherit;
    font-size: 0.92rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  .whose {
    display: flex;
    align-items: center;
    gap: 0.4em;
    font: 0.85rem/1 var(--display);
  }

  .asking {
    font-weight: 700;
  }

  .aside {
    color: var(--soft-ink);
    font-size: 0.75rem;
    line-height: 1.15;
  }

  .main {
    margin-top: 8px;
  }

  @media (min-width: 900px) and (min-height: 500px) {
    h2 {
      font-size: 1.08rem;
    }
  }
</style>
