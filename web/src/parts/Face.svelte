<!-- @component A card as a picture only: its game's face for it, a print-only card's face, or the back. -->
<script lang="ts">
  import PlainFace from "../generic/Face.svelte";
  import type { TableCard } from "../play/shapes";
  import { useTable } from "../play/table.svelte";
  import { provideFlavour } from "./card-extras";
  import CardBack from "./CardBack.svelte";
  import PrintOnlyFace from "./PrintOnlyFace.svelte";

  let { card }: { card: TableCard | null } = $props();

  const table = useTable();
  const printOnly = $derived.by(() => {
    const cards = table.catalog.print_only_cards ?? {};
    return card && Object.hasOwn(cards, card.name) ? cards[card.name] : undefined;
  });
  provideFlavour(() => (card ? (printOnly ?? table.card(card.name))?.flavour_text : undefined));
</script>

<div class="face" aria-hidden="true">
  {#if !card}
    <CardBack />
  {:else if printOnly}
    <PrintOnlyFace info={printOnly} />
  {:else if table.look.Face}
    <table.look.Face {card} />
  {:else}
    <PlainFace {card} />
  {/if}
</div>

<style>
  .face {
    container: card / size;
    width: var(--card-w);
    height: calc(var(--card-w) * var(--card-ratio, 1.4));
    border-radius: calc(var(--card-w) * 0.09);
    box-shadow: 0 2px 5px #0006;
    user-select: none;
    -webkit-user-select: none;
  }
</style>
