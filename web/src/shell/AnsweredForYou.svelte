<!-- @component The answer that the page is about to give for the player, or the last that it gave. -->
<script lang="ts">
  import { tr } from "../language";
  import { useTable } from "../play/table.svelte";
  import { speed } from "../settings";

  const table = useTable();
  const { waiting, given } = $derived(table.answering);

  const note = $derived.by(() => {
    if (waiting?.why === "forced") return tr("Your only choice: {answer}", { answer: waiting.option.label });
    if (waiting?.why === "standing")
      return tr("Your standing answer: {answer}", { answer: waiting.option.label });
    if (table.advice.length) return "";
    // The next question needs the room, unless there has been no time to read.
    if (!given || table.outcome || (table.ask && speed.value !== "instant")) return "";
    const [question, answer] = [given.ask.prompt, given.option.label];
    return given.why === "standing"
      ? tr("Your standing answer: {answer}", { answer })
      : tr("{question} Answered for you: {answer}", { question, answer });
  });
</script>

<p class={{ brief: table.ask }} aria-live="polite" data-answered>{note}</p>

<style>
  p {
    flex: none;
    margin: 0;
    color: var(--soft-ink);
    font-size: 0.8rem;
    font-style: italic;
    line-height: 1.2;
  }

  .brief {
    max-height: 2.4em;
    overflow: hidden;
  }
</style>
