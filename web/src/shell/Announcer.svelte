<!-- @component Tells a screen reader each event as it is shown, and then the question. -->
<script lang="ts">
  import { percent, tr } from "../language";
  import { useTable } from "../play/table.svelte";

  const MOST_LINES = 60;
  const table = useTable();
  const lines = $derived([...table.log.entries()].filter(([, event]) => event.text).slice(-MOST_LINES));
</script>

<div
  class="visually-hidden"
  role="log"
  aria-label={tr("Latest moves")}
  aria-live="polite"
  aria-relevant="additions"
>
  {#each lines as [index, event] (index)}<p>{event.text}</p>{/each}
  {#key table.ask?.id}
    {#if table.ask}<p>{tr("Your move.")} {table.ask.prompt}</p>{/if}
  {/key}
  {#each table.advice as { label, chance, reason, about_as_good }, place}<p>
      {table.advised?.rough
        ? tr("Hint: {option}, roughly {chance} to win.", { option: label, chance: percent(chance) })
        : tr("Hint: {option}, {chance} to win.", { option: label, chance: percent(chance) })}
      {#if about_as_good}{tr("It is about as good as the first.")}{:else if !place}{reason}{/if}
    </p>{/each}
</div>
