<!-- @component How long a running job has still to go, at the pace that it has kept since this was shown. -->
<script lang="ts">
  import type { Progress } from "../../generated/jobs";
  import { trn } from "../../language";
  import { secondsLeft } from "./pace";

  let { progress }: { progress: Progress } = $props();

  const now = $derived({ ...progress, at: performance.now() });
  // svelte-ignore state_referenced_locally
  const first = now;
  const seconds = $derived(secondsLeft(first, now));
</script>

<p class="note">
  {#if seconds >= 60}
    {trn("About {count} minute left", "About {count} minutes left", Math.round(seconds / 60))}
  {:else if seconds}
    {trn("About {count} second left", "About {count} seconds left", seconds)}
  {/if}
</p>

<style>
  p {
    min-height: 1.4em;
  }
</style>
