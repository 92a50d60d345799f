<!-- @component The back of a card, as its pack has it, or else in the palette's `back` colour with the look's emblem. -->
<script lang="ts">
  import { useTable } from "../play/table.svelte";
  import Art from "./Art.svelte";

  const table = useTable();
  const own = $derived(table.catalog.card_back);
</script>

<div class={["back", { whole: own?.whole }]} style:--back={own?.colour || undefined}>
  {#if own?.whole}
    <Art name={own.art} size="100%" />
  {:else}
    <span><Art name={own?.art || (table.look.emblem ?? "card-random")} size="72%" /></span>
  {/if}
</div>

<style>
  .back {
    display: grid;
    place-items: center;
    height: 100%;
    border: max(1.5px, 1.8cqw) solid var(--ink);
    border-radius: 9cqw;
    background:
      radial-gradient(#fff3 22%, transparent 26%) center / 14cqw 14cqw,
      var(--back);
    box-shadow: inset 0 0 0 4.5cqw var(--paper);
  }

  .whole {
    position: relative;
    overflow: hidden;
    background: var(--back);
    box-shadow: none;
  }

  /* As in print, the picture is as tall as the card, and loses what is left over at its sides. */
  .whole > :global(svg) {
    position: absolute;
    left: 50%;
    width: auto;
    aspect-ratio: 1;
    translate: -50%;
  }

  span {
    display: grid;
    place-items: center;
    width: 60cqw;
    height: 60cqw;
    border: 2.5cqw solid var(--paper);
    border-radius: 50%;
    color: var(--paper);
    background: color-mix(in srgb, var(--back) 60%, var(--ink));
  }
</style>
