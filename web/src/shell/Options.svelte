<!-- @component
A button for each option of the open question, with the text of its card. Those with no place on the table are pinned at
the foot, beside the children. The rest are listed, a picked-up card's and a hint's first, and "more" spreads them out.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { percent, tr, trn } from "../language";
  import Art from "../parts/Art.svelte";
  import Icon from "../parts/Icon.svelte";
  import OptionButton from "../parts/OptionButton.svelte";
  import type { Option } from "../play/shapes";
  import { wayTo } from "../play/spots";
  import { useTable } from "../play/table.svelte";
  import { arrange, bearers, textInPanel } from "./option-list";

  let { spread = $bindable(), children }: { spread: boolean; children: Snippet } = $props();

  const STEPS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };
  const table = useTable();
  const all = $derived(table.ask?.options ?? []);
  const asked = $derived(table.ask?.id);
  const advised = $derived(table.advice.flatMap(({ id }) => all.filter((option) => option.id === id)));
  const { pinned, listed } = $derived(arrange(all, [...table.picked, ...advised]));
  const subject = $derived(table.ask?.card ?? null);
  const withText = $derived(bearers(listed, subject));
  const order = $derived(`${asked} ${listed.map(({ id }) => id)}`);

  const textOf = (name: string) => textInPanel(table, name);

  let list: HTMLElement;
  let room = $state(0);
  let needed = $state(0);
  /** How many of the listed buttons are not whole until the list is scrolled. */
  let cut = $state(0);

  // "More" may itself push a button out of sight, so each question is first measured without it.
  $effect.pre(() => {
    void asked;
    [cut, spread] = [0, false];
  });

  $effect(() => {
    void order;
    list.scrollTop = 0;
  });

  $effect(() => {
    void [order, room, needed];
    const buttons = [...list.querySelectorAll("button")];
    cut = buttons.filter((button) => button.offsetTop + button.offsetHeight > list.clientHeight).length;
  });

  function onkeydown(press: KeyboardEvent) {
    // A key held down would answer question after question.
    if (press.repeat && press.key === "Enter") press.preventDefault();
    if (!(press.key in STEPS)) return;
    press.preventDefault();
    const buttons = [...list.parentElement!.querySelectorAll<HTMLElement>("[data-option]")];
    buttons.at((buttons.indexOf(press.target as HTMLElement) + STEPS[press.key]) % buttons.length)?.focus();
  }
</script>

{#snippet button(option: Option)}
  {const card = $derived(option.card ? table.card(option.card) : null)}
  {const advice = $derived(table.advice.find(({ id }) => id === option.id))}
  {const text = $derived(withText.includes(option) ? textOf(option.card!) : undefined)}
  {const pick = $derived(option === advised[0])}
  <OptionButton
    {option}
    detail={(pick && advice?.reason) || option.detail}
    {text}
    class={[
      "option",
      {
        plain: !card?.art && !advice && !text && !option.detail,
        pick,
        chosen: table.picked.includes(option) || all.length === 1,
      },
    ]}
    data-option={option.id}
    onpointerenter={(pointer) => pointer.pointerType === "mouse" && (table.hint = option)}
    onpointerleave={() => (table.hint = null)}
    onfocus={() => (table.hint = option)}
    {onkeydown}
  >
    {#snippet before()}{#if card?.art}<Art name={card.art} size="1.9em" />{/if}{/snippet}
    {#if advice}
      <span class="advice">
        <span class="chance">{pick ? "★ " : ""}{percent(advice.chance)}</span>
        {#if advice.about_as_good}<small>{tr("about as good")}</small>{/if}
      </span>
    {/if}
  </OptionButton>
{/snippet}

<div class={["options", { cut }]} bind:this={list} bind:clientHeight={room}>
  <div class={["buttons", { spread }]} bind:clientHeight={needed}>
    {#if subject && textOf(subject) && !table.ask?.held}
      <p><strong>{table.title(subject)}</strong> {textOf(subject)}</p>
    {/if}
    {#each listed as option (`${asked}:${option.id}`)}{@render button(option)}{/each}
  </div>
</div>

<div class="foot">
  {#if pinned.length}
    <div class={["buttons pinned", { pair: pinned.length === 2 }]}>
      {#each pinned as option (`${asked}:${option.id}`)}{@render button(option)}{/each}
    </div>
  {/if}
  {#if cut || spread}
    <button
      class="button small more"
      data-more
      {...wayTo(listed)}
      aria-expanded={spread}
      onclick={() => (spread = !spread)}
    >
      <Icon name={spread ? "down" : "up"} />
      {spread ? tr("Show the table") : trn("{count} more", "{count} more", cut)}
    </button>
  {/if}
  <div class="row tools">{@render children()}</div>
</div>

<style>
  .options {
    position: relative;
    flex: 1 1 auto;
    min-height: 0;
    margin: 0 -8px;
    overflow: hidden auto;
    scroll-padding: 6px;
  }

  /* A shadow along the foot says that the list goes on. */
  .cut::after {
    position: sticky;
    bottom: 0;
    display: block;
    height: 8px;
    margin-top: -8px;
    background: linear-gradient(transparent, #2b163177);
    content: "";
    pointer-events: none;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }

  .options .buttons {
    min-height: min(100%, 64px);
    padding: 4px 8px;
  }

  p {
    width: 100%;
    color: var(--soft-ink);
    font-size: 0.75rem;
    line-height: 1.15;
  }

  strong {
    margin-right: 0.3em;
    color: var(--ink);
  }

  .buttons :global(.option) {
    flex: 1 1 auto;
    justify-content: start;
    min-height: 38px;
    padding: 2px 7px;
    border-bottom-width: 3px;
    border-radius: 10px;
    font-size: 0.82rem;
    text-align: left;
  }

  .buttons :global(.option.plain) {
    justify-content: center;
    padding-inline: 12px;
    font-size: 0.9rem;
    text-align: center;
  }

  .pair {
    flex-wrap: nowrap;
  }

  .pair :global(.option) {
    min-width: 92px;
  }

  .spread :global(.option:not(.plain)) {
    flex-basis: 260px;
  }

  .buttons :global(.option.pick) {
    background: color-mix(in srgb, var(--glow) 55%, #fff);
  }

  .buttons :global(.option.chosen) {
    background: var(--accent);
  }

  /* A finger leaves its hover behind, where it would seem to recommend the next option in that place. */
  @media (hover: hover) {
    .buttons :global(.option:hover) {
      background: var(--accent);
    }
  }

  .advice {
    display: grid;
    flex: none;
    justify-items: end;
    margin-left: auto;
  }

  small {
    font-size: 0.7rem;
    font-weight: 400;
  }

  .chance {
    padding: 2px 7px;
    border-radius: 1em;
    color: var(--glow);
    background: var(--ink);
  }

  /* Answers go right and tools left, so that a late press on Skip does not end the turn. */
  .foot {
    display: flex;
    flex: none;
    flex-flow: row-reverse wrap;
    align-items: center;
    gap: 4px;
    padding-top: 3px;
  }

  .tools {
    flex: 1 1 auto;
    gap: 4px;
  }

  .foot :global(.small) {
    gap: 0.25em;
    padding-inline: 0.5em;
    font-size: 0.8rem;
  }

  .tools :global(.button) {
    border-color: var(--soft-ink);
    border-bottom-width: 2px;
    background: var(--shaded-paper);
  }

  .more {
    color: var(--paper);
    background: var(--ink);
  }

  @media (orientation: landscape) and (max-height: 499px) {
    .tools :global(.small:not([aria-label]) > svg) {
      display: none;
    }
  }

  @media (min-width: 900px) and (min-height: 500px) {
    .buttons :global(.option) {
      padding-block: 3px;
      font-size: 0.88rem;
    }

    .pinned {
      width: 100%;
    }
  }
</style>
