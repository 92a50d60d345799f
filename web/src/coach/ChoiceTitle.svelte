<!-- @component A costly choice's number on the graph, when it was, and what it cost. -->
<script lang="ts">
  import type { CostlyChoice } from "../generated/service";
  import { tr, trn } from "../language";

  let { choice, place }: { choice: CostlyChoice; place: number } = $props();

  // It is the gap between the two figures as they are shown.
  const shown = (chance: number) => Math.min(99, Math.max(1, Math.round(100 * chance)));
  const cost = $derived(shown(choice.better_chance) - shown(choice.chance));
</script>

<span class="title">
  <span class="number">{place + 1}</span>
  <span>
    <strong>{choice.turn ? tr("Turn {turn}.", { turn: choice.turn }) : tr("Setting up.")}</strong>
    {trn("Your chance fell by about {count} point.", "Your chance fell by about {count} points.", cost)}
  </span>
</span>

<style>
  .title {
    display: flex;
    align-items: center;
    gap: 6px;
    font-size: 0.875rem;
    line-height: 1.15;
  }

  .number {
    flex: none;
    width: 1.4em;
    border-radius: 50%;
    color: #fff;
    background: var(--ink);
    font: 1rem/1.4 var(--display);
    text-align: center;
  }
</style>
