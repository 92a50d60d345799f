<script lang="ts">
  import { Art, CardFrame, type TableCard, tr } from "$parts";
  import type { Shapes } from "../../generated/grunt-growl-tear";
  import Figure from "./Figure.svelte";
  import Stats from "./Stats.svelte";
  import { LIMBS, limbNamed, useArena } from "./arena";

  let { card }: { card: TableCard<Shapes> } = $props();

  const ROYALS: Record<string, string> = { Jack: "jester-hat", Queen: "queen-crown", King: "crown" };

  const table = useArena();
  const info = $derived(table.card(card.name));
</script>

{#if "rank" in info}
  <div class={["playing", { royal: info.damage }]}>
    <span class="index">{info.corner}</span>
    {#if info.damage}
      <Art name={ROYALS[info.name]} size="58cqw" />
      <span class="deals">{tr("hits {damage}", { damage: info.damage })}</span>
    {:else}
      <span class="claws"><Art name="claw-slashes" size="78cqw" /></span>
      <span class="worth">{info.rank}</span>
    {/if}
  </div>
{:else if "spots" in info}
  <CardFrame title={info.title} colour="#ffd98a" ribbon={info.role}>
    {#snippet picture()}<Figure torso={info.name} />{/snippet}
    <div class="stats"><Stats values={info.totals} /></div>
  </CardFrame>
{:else}
  {const { colour, fresh, sewn } = $derived(LIMBS[limbNamed(table, card.name).type])}
  <CardFrame
    title={info.title}
    art={info.art}
    {colour}
    ribbon={tr(card.reattached ? sewn : fresh)}
    text={info.ability}
  >
    {#snippet left()}<Stats values={info.stats} />{/snippet}
  </CardFrame>
{/if}

<style>
  .playing {
    position: relative;
    display: grid;
    place-content: center;
    justify-items: center;
    height: 100%;
    border: max(1.5px, 1.8cqw) solid var(--ink);
    border-radius: 9cqw;
    color: var(--ink);
    background: var(--paper);
    font-family: var(--display);
    line-height: 1;
  }

  .royal {
    padding-top: 18cqw;
    color: #8c1230;
    background: linear-gradient(#fff1b8, #ffcf5c);
  }

  .index {
    position: absolute;
    top: 4cqw;
    left: 7cqw;
    font-size: 26cqw;
  }

  .royal .index {
    font-size: 34cqw;
  }

  .claws,
  .worth {
    grid-area: 1 / 1;
    align-self: center;
    margin-top: 16cqw;
  }

  .claws {
    color: #f6d3c4;
  }

  .worth {
    font-size: 62cqw;
  }

  .deals {
    font-size: 23cqw;
  }

  .stats {
    display: flex;
    justify-content: center;
    gap: 1cqw;
    margin: 0 -3cqw;
    font-size: 8cqw;
  }
</style>
