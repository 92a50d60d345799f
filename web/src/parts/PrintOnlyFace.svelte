<!-- @component A print-only card, in the style that its game gave it in the catalog. -->
<script lang="ts">
  import type { PrintOnlyCard } from "../generated/engine";
  import Badges from "./Badges.svelte";
  import CardFrame from "./CardFrame.svelte";
  import { corners } from "./card-extras";

  let { info }: { info: PrintOnlyCard } = $props();

  const { title, art, text, colour, dark, ribbon, icon } = $derived(info);
  const numbers = $derived(corners(info.number_badges));
</script>

<div class="whole" style:--size="{Math.min(8.4, 85 / Math.sqrt(text.length))}cqw">
  <CardFrame {title} {art} {colour} {dark} {ribbon} {icon}>
    {#snippet left()}<Badges badges={info.left ?? numbers.left} side="left" />{/snippet}
    {#snippet right()}<Badges badges={info.right ?? numbers.right} side="right" />{/snippet}
    <p>{text}</p>
  </CardFrame>
</div>

<style>
  .whole {
    height: 100%;
  }

  p {
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
