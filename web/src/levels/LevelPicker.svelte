<!-- @component How well the bots play: the named levels as keys, and every other bot folded away. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Bot } from "../generated/service";
  import { tr } from "../language";
  import BotOptions from "./BotOptions.svelte";

  interface Props {
    bots: Bot[];
    /** Null if the seats have different ones. */
    value: string | null;
    legend: string;
    unfolded?: boolean;
    children?: Snippet;
  }

  let { bots, value = $bindable(), legend, unfolded = $bindable(false), children }: Props = $props();

  const name = $props.id();
  const named = $derived(bots.filter(({ named }) => named));
  const bot = $derived(bots.find(({ id }) => id === value));
</script>

<fieldset>
  <legend>{legend}</legend>
  <div class="keys">
    {#each named as { id, title }, place}
      <label class={["button radio-key", { checked: id === value }]}>
        <input type="radio" {name} value={id} bind:group={value} aria-label={title} />
        <span class="bars" aria-hidden="true">
          {#each named as _, bar}<i class={{ full: bar <= place }} style:--bar={bar}></i>{/each}
        </span>
        <span aria-hidden="true">{title}</span>
      </label>
    {/each}
  </div>
  <p class="note">
    <span aria-live="polite">
      {#if bot && !bot.named}<strong>{bot.title}.</strong>{/if}
      {bot?.description ?? tr("The seats have different bots.")}
    </span>
    <button type="button" aria-expanded={unfolded} onclick={() => (unfolded = !unfolded)}>
      {unfolded ? tr("Fewer levels") : tr("More levels")}
    </button>
  </p>
  {#if unfolded}
    <select class="field" aria-label={tr("Every level and bot")} bind:value>
      {#if value === null}<option value={null} disabled>{tr("Every level and bot")}</option>{/if}
      <BotOptions {bots} all />
    </select>
  {/if}
  {@render children?.()}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }

  legend {
    padding: 0 0 6px;
    font: 1.15rem var(--display);
  }

  .keys {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }

  label {
    flex: 1 1 auto;
    flex-direction: column;
    gap: 2px;
    padding: 4px 2px 2px;
    font-size: 0.82rem;
  }

  .bars {
    display: flex;
    align-items: end;
    gap: 2px;
    pointer-events: none;
  }

  i {
    width: 5px;
    height: calc(5px + 3px * var(--bar));
    border-radius: 2px;
    background: color-mix(in srgb, currentColor 22%, transparent);
  }

  .full {
    background: currentColor;
  }

  p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
    line-height: 1.15;
  }

  button {
    flex: none;
    min-height: 34px;
    font-weight: 700;
    text-decoration: underline;
  }
</style>
