<!-- @component What was changed in one row of a draft, and what that did. -->
<script lang="ts">
  import type { EffectAnswer } from "../../generated/jobs";
  import { tr, trc } from "../../language";
  import Finding from "./Finding.svelte";
  import { effectFigures, effectHeadline, effectLabel, howMuch } from "./wording";

  /** `alone`: no other edit changes play. */
  let { answer, alone }: { answer: EffectAnswer; alone: boolean } = $props();

  const MOST_CELLS = 4;

  const tags = {
    added: trc("a draft's card", "New"),
    removed: trc("a draft's card", "Removed"),
    changed: trc("a draft's card", "Edited"),
  };
  const [lead] = $derived(answer.effects);
  const title = $derived(answer.kind === "topic" ? tr("What changed") : answer.name);
  const cells = $derived(answer.status === "changed" ? answer.cells : []);
</script>

<Finding {title} tag={answer.status ? tags[answer.status] : undefined} verdict={lead?.verdict}>
  {#if cells.length}
    <ul class="note" translate="no">
      {#each cells.slice(0, MOST_CELLS) as { column, was, now }}
        <li>{column}{was === null || now === null ? "" : `: ${was || "–"} → ${now || "–"}`}</li>
      {/each}
      {#if cells.length > MOST_CELLS}<li>…</li>{/if}
    </ul>
  {/if}
  {#if lead}
    {const { figures, range } = $derived(effectFigures(lead))}
    <p><strong>{effectHeadline(lead)}</strong> {howMuch(lead)}</p>
    <p class="note">{effectLabel(lead)}</p>
    <p class="figures">{figures}</p>
    <p class="note">{range}</p>
    {#if answer.status && lead.about !== answer.name && !alone}
      <p class="note">{tr("These figures show all your edits together.")}</p>
    {/if}
  {:else}
    <p>{tr("It never came up in these games.")}</p>
  {/if}
</Finding>

<style>
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .figures {
    font-size: 1.35rem;
    font-weight: 700;
  }
</style>
