<!-- @component Why the bots go by rules of thumb here. It is said beside one question, and then left. -->
<script lang="ts">
  import type { Session } from "../play/session.svelte";
  import { useTable } from "../play/table.svelte";

  let { session }: { session: Session } = $props();

  const table = useTable();
  const why = $derived(session.state?.untrained ?? table.advised?.untrained);
  const asked = $derived(table.ask && `${table.ask.seat} ${table.ask.id}`);

  $effect(() => {
    if (why) session.toldUntrainedAt ??= asked;
  });
</script>

{#if why && asked && asked === session.toldUntrainedAt}<p>{why}</p>{/if}

<style>
  p {
    color: var(--soft-ink);
    font-size: 0.75rem;
    font-style: italic;
    line-height: 1.15;
  }
</style>
