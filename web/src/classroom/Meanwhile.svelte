<!-- @component For a pupil who is out or has finished: the science of their game's cards, and the guided game. -->
<script lang="ts">
  import { SvelteSet } from "svelte/reactivity";
  import { tr } from "../language";
  import Dialog from "../parts/Dialog.svelte";
  import Face from "../parts/Face.svelte";
  import Icon from "../parts/Icon.svelte";
  import type { Session } from "../play/session.svelte";
  import { useTable } from "../play/table.svelte";
  import { href } from "../router.svelte";
  import { useTicketDoor } from "./ticket-door.svelte";

  let { session }: { session: Session } = $props();

  const table = useTable();
  const read = new SvelteSet<string>();
  const door = useTicketDoor();
  const ticketDue = $derived(door?.ticket?.ready && !door.ticket.finished);
  let open = $state(false);

  const met = $derived.by(() => {
    const told = table.log.flatMap(({ card, second, moves }) => [
      card,
      second,
      ...moves.map((move) => move.card),
    ]);
    return [...new Set(told)].filter((name): name is string =>
      Boolean(name && table.catalog.cards[name]?.facts?.length),
    );
  });

  function show(name: string) {
    read.add(name);
    table.closeUp = { name };
  }
</script>

<button class={["button way-in", { main: !ticketDue }]} onclick={() => (open = true)}>
  <Icon name="bulb" />{tr("While you wait")}
</button>

{#if open}
  <Dialog title={tr("While you wait")} wide onclose={() => (open = false)}>
    {#if met.length}
      <h3>{tr("The science in your game")}</h3>
      <p>
        {tr(
          "Press a card to find out about the real thing. Pick one fact that surprises you, to tell the class.",
        )}
        <strong>{tr("Read so far: {read} of {cards}.", { read: read.size, cards: met.length })}</strong>
      </p>
      <div class="cards">
        {#each met as name (name)}
          <button class={{ read: read.has(name) }} onclick={() => show(name)}>
            <span class="visually-hidden">
              {read.has(name) ? tr("{card}, already read", { card: table.title(name) }) : table.title(name)}
            </span>
            <div aria-hidden="true"><Face card={{ name }} /></div>
          </button>
        {/each}
      </div>
    {:else}
      <h3>{tr("Think it over")}</h3>
      <p>{tr("Which move mattered most in your game? Was it luck or choice? Be ready to tell the class.")}</p>
    {/if}
    {#snippet foot()}
      <div class="row ways">
        {#if session.state?.status === "over"}
          <a class="button small" href={href(`/t/${session.code}/review/coach`)}>{tr("Review the game")}</a>
        {:else}
          <button class="button small" onclick={() => (open = false)}>
            <Icon name="eye" />{tr("Watch on")}
          </button>
        {/if}
        {#if session.about?.guided}
          <a class="button small" href={href(`/learn/${table.catalog.game}`)}>{tr("Play a practice game")}</a>
        {/if}
        <p class="note">{tr("You will be brought back when the class moves on.")}</p>
      </div>
    {/snippet}
  </Dialog>
{/if}

<style>
  .way-in {
    flex: 1 0 100%;
  }

  .cards {
    --card-w: 88px;
    display: grid;
    grid-template-columns: repeat(auto-fill, var(--card-w));
    justify-content: center;
    gap: 8px;
  }

  .cards button {
    position: relative;
    padding: 0;
    border-radius: 10px;
  }

  .read::after {
    content: "✓";
    position: absolute;
    top: -6px;
    right: -6px;
    z-index: 1;
    width: 26px;
    border: 2px solid var(--ink);
    border-radius: 50%;
    color: var(--ink);
    background: var(--glow);
    font-weight: 700;
    line-height: 22px;
  }

  .ways {
    justify-content: center;
    gap: 6px;
  }

  .ways p {
    flex-basis: 100%;
    text-align: center;
  }
</style>
