<!-- @component A suggestion of another level: why, and a button that takes it. -->
<script lang="ts">
  import { tr, trn } from "../language";
  import Icon from "../parts/Icon.svelte";
  import type { Suggestion } from "./suggestion";

  let { suggested, ontake }: { suggested: Suggestion; ontake(bot: string): void } = $props();

  const { from, to, up, won, played } = $derived(suggested);
</script>

<div data-level-step>
  <p>
    {up
      ? trn(
          "You won {won} of your last {count} game against {level}.",
          "You won {won} of your last {count} games against {level}.",
          played,
          { won, level: from.title },
        )
      : trn(
          "{level} won {lost} of your last {count} game.",
          "{level} won {lost} of your last {count} games.",
          played,
          { lost: played - won, level: from.title },
        )}
  </p>
  <button type="button" class="button small" onclick={() => ontake(to.id)}>
    <Icon name={up ? "up" : "down"} />{tr("Try {level}", { level: to.title })}
  </button>
</div>

<style>
  div {
    display: flex;
    flex: 1 0 100%;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    padding: 5px 6px 5px 10px;
    border-radius: 14px;
    background: color-mix(in srgb, var(--glow) 55%, var(--paper));
    font-size: 0.85rem;
    line-height: 1.15;
  }

  button {
    flex: none;
    max-width: 55%;
  }
</style>
