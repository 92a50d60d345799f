<!-- @component Whether the draft is ready, and how much of it is changed. Each leads to its list. -->
<script lang="ts">
  import { tr, trn } from "../language";
  import Icon from "../parts/Icon.svelte";
  import { useBench } from "./bench.svelte";

  let { onopen }: { onopen(list: "mistakes" | "differences"): void } = $props();

  const bench = useBench();
  const { report } = $derived(bench);
  const mistakes = $derived(bench.mistakes.length);
  const ready = $derived(report?.players.length && !report.failures.length && !report.notes.length);
</script>

<div class="standing">
  {#if report?.differences.length}
    <button class="changed" onclick={() => onopen("differences")}>
      {trn("{count} change", "{count} changes", report.differences.length)}
    </button>
  {/if}
  <span role="status">
    {#if report}
      <button class={{ wrong: mistakes, ready }} onclick={() => onopen("mistakes")}>
        <Icon name={ready ? "tick" : "warning"} />
        {#if mistakes}{trn("{count} mistake", "{count} mistakes", mistakes)}
        {:else if ready}{tr("Ready to play")}
        {:else if report.players.length}{tr("Playable, with notes")}
        {:else}{tr("Not playable yet")}{/if}
      </button>
    {:else}{tr("Checking…")}{/if}
  </span>
</div>

<style>
  .standing {
    display: flex;
    flex: none;
    align-items: center;
    gap: 6px;
    font-size: 0.85rem;
  }

  button {
    display: flex;
    align-items: center;
    gap: 5px;
    min-height: 30px;
    padding: 0 11px;
    border-radius: 15px;
    color: var(--ink);
    background: #ffdf9e;
    font-weight: 700;
    white-space: nowrap;
  }

  .changed {
    background: var(--changed);
  }

  .ready {
    background: #b5ec9a;
  }

  .wrong {
    color: #fff;
    background: var(--danger);
  }
</style>
