<!-- @component One card, large, with its science. -->
<script lang="ts">
  import { mark, tr } from "../language";
  import { numbersOf } from "../parts/card-extras";
  import Dialog from "../parts/Dialog.svelte";
  import Face from "../parts/Face.svelte";
  import Sentence from "../parts/Sentence.svelte";
  import type { TableCard } from "../play/shapes";
  import { useTable } from "../play/table.svelte";
  import Listen from "../reading/Listen.svelte";
  import Prose from "../reading/Prose.svelte";
  import { oneStopForWords } from "../reading/roving";
  import Sources from "./Sources.svelte";

  let { card }: { card: TableCard } = $props();

  const table = useTable();
  const info = $derived(table.card(card.name));
  const numbers = $derived(numbersOf(info.number_badges).join(", "));
  const spoken = $derived([
    table.title(card.name),
    numbers,
    info.text,
    info.flavour_text ?? "",
    ...(info.facts ?? []),
  ]);
</script>

<Dialog title={table.title(card.name)} onclose={() => (table.closeUp = null)}>
  <div class="close-up">
    <Face {card} />
    <div class="stack words" {@attach oneStopForWords}>
      <Listen lines={spoken.filter(Boolean)} />
      {#if numbers}<p><strong>{numbers}</strong></p>{/if}
      <p><Prose text={info.text} /></p>
      {#if table.look.Details}<table.look.Details {card} />{/if}
      {#if info.flavour_text}<p><em><Prose text={info.flavour_text} /></em></p>{/if}
      {#if card.attached?.length}<p>
          <Sentence
            text={mark("<strong>Attached:</strong> {cards}")}
            holes={{ cards: card.attached.map((name) => table.title(name)).join(", ") }}
          />
        </p>{/if}
      {#if info.facts?.length}
        <div class="stack facts">
          <h3>{tr("Did you know?")}</h3>
          {#each info.facts as fact, place}
            <p><Prose text={fact} /></p>
            <Sources sources={info.fact_sources?.[place]} />
          {/each}
        </div>
      {/if}
      <p class="note">
        {tr("Copies of this card: {count}.", { count: info.copies })}
        {#if info.source === "stand-in"}{tr("Its values are stand-ins, not the published game's.")}{/if}
      </p>
    </div>
  </div>
</Dialog>

<style>
  .close-up {
    --card-w: 220px;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 18px;
  }

  .words {
    flex: 1 1 220px;
  }

  .facts {
    gap: 6px;
    padding: 12px;
    border-radius: 12px;
    background: var(--shaded-paper);
  }
</style>
