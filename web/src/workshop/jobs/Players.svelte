<!-- @component The choice of how many play. -->
<script lang="ts">
  import type { About } from "../../generated/engine";
  import { number, tr } from "../../language";
  import RadioButtons from "../../shell/RadioButtons.svelte";

  let { about, value = $bindable() }: { about: About; value: number } = $props();

  const { min, max } = $derived(about.players);
  const counts = $derived(Array.from({ length: max - min + 1 }, (_, more) => min + more));
</script>

{#if max > min}
  <RadioButtons legend={tr("Players")} choices={counts.map((count) => [count, number(count)])} bind:value />
{/if}
