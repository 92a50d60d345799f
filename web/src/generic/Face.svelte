<!-- @component A card drawn from the catalog alone. Each kind has a colour, and its initials if it has no art. -->
<script lang="ts">
  import Art from "../parts/Art.svelte";
  import Badges from "../parts/Badges.svelte";
  import { corners } from "../parts/card-extras";
  import CardFrame from "../parts/CardFrame.svelte";
  import type { TableCard } from "../play/shapes";
  import { useTable } from "../play/table.svelte";

  let { card }: { card: TableCard } = $props();

  /** A text this short goes under the picture, where small cards still show it. */
  const SHORT_TEXT = 14;
  const GOLDEN_ANGLE = 137.5;

  const table = useTable();
  const { title, text, art, colour } = $derived(table.card(card.name) ?? { title: card.name, text: "" });
  const hue = $derived(Object.keys(table.catalog.cards).indexOf(card.name) * GOLDEN_ANGLE + 40);
  const numbers = $derived(corners(table.card(card.name)?.number_badges));
  const short = $derived(text.length <= SHORT_TEXT);
  const initials = $derived(title.split(/\s+/, 2).map(([letter]) => letter));
</script>

<CardFrame {title} text={short ? "" : text} colour={colour ?? `hsl(${hue} 85% 68%)`}>
  {#snippet left()}<Badges badges={numbers.left} side="left" />{/snippet}
  {#snippet right()}<Badges badges={numbers.right} side="right" />{/snippet}
  {#snippet picture()}
    <div>
      {#if art}<Art name={art} size="100%" />{:else}<span class="initials">{initials.join("")}</span>{/if}
      {#if short}<span class="text">{text.replace(/\.$/, "")}</span>{/if}
    </div>
  {/snippet}
</CardFrame>

<style>
  div {
    display: grid;
    grid-template: minmax(0, 1fr) auto / 100%;
    place-items: center;
    width: 100%;
    height: 100%;
    font-family: var(--display);
    line-height: 1;
  }

  .initials {
    font-size: 42cqw;
  }

  .text {
    color: var(--ink);
    font-size: max(9px, 14cqw);
  }
</style>
