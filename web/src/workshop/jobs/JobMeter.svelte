<!-- @component A strip along the foot of a positioned button, which shows a job that goes on behind it. -->
<script lang="ts">
  import type { Kind } from "../../net/jobs";
  import { jobsOf } from "./job.svelte";

  let { game, kind }: { game: string; kind: Kind } = $props();

  const { news } = $derived(jobsOf(game)[kind]);
  const { done, total } = $derived(news?.status === "running" ? news.progress : { done: 0, total: 0 });
</script>

{#if news}<span style:--done="{Math.max(8, total && (100 * done) / total)}%"></span>{/if}

<style>
  span {
    position: absolute;
    inset: auto 6px 1px;
    height: 4px;
    border-radius: 2px;
    background: linear-gradient(to right, var(--ink) var(--done), var(--accent) 0);
  }
</style>
