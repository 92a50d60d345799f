<!-- @component A cell of effects: a block of pickers for each, or all of it as text. -->
<script lang="ts">
  import { tick } from "svelte";
  import type { ColumnForm, EffectForm } from "../../generated/workshop";
  import { tr } from "../../language";
  import Icon from "../../parts/Icon.svelte";
  import { useBench } from "../bench.svelte";
  import { pickedFrom, started, written } from "../effects";
  import EffectPicker from "./EffectPicker.svelte";
  import Stepper from "./Stepper.svelte";

  interface Props {
    column: ColumnForm;
    text: string;
    set(text: string): void;
    type(text: string): void;
    attrs: Record<string, unknown>;
  }

  let { column, text, set, type, attrs }: Props = $props();

  const bench = useBench();
  const id = $props.id();
  let asText = $state(false);
  /** The place of the effect that is being chosen. */
  let choosing = $state<number | null>(null);
  let group: HTMLElement;

  const effects = $derived(pickedFrom(text, column.effects));

  function replaced(place: number, count: number, ...others: string[]) {
    const texts = effects.map((each) => each.text);
    texts.splice(place, count, ...others);
    return texts.join("; ");
  }

  function given(place: number, parameter: string, value: string) {
    const { form, values } = effects[place];
    // These marks would end the parameter, and its box would go from under the keys.
    return replaced(place, 1, written(form!, { ...values, [parameter]: value.replace(/[;,()=\s]/g, "") }));
  }

  async function change(cell: string, focus: string) {
    set(cell);
    choosing = null;
    await tick();
    const control = group.querySelector<HTMLElement>(focus);
    control?.focus();
    control?.closest("li")?.scrollIntoView({ block: "nearest" });
  }

  const choose = (form: EffectForm) =>
    change(replaced(choosing!, 1, started(form)), `li:nth-child(${choosing! + 1}) .name`);
</script>

<div class="effects" role="group" aria-label={column.title} bind:this={group}>
  {#if asText}
    <input
      class="field code"
      value={text}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      oninput={({ currentTarget }) => type(currentTarget.value)}
      {...attrs}
    />
  {:else if effects.length}
    <ol>
      {#each effects as { text: raw, form, values }, place}
        {const name = $derived(form ? bench.word(form.name) : raw)}
        <li class={{ unread: !form }}>
          <div class="top">
            <button
              class="name"
              title={tr("Choose another effect")}
              aria-describedby={attrs["aria-describedby"] as string}
              onclick={() => (choosing = place)}
            >
              <span>{name}</span><Icon name="down" />
            </button>
            {#if place}
              <button
                class="tool"
                aria-label={tr("Move up: {effect}", { effect: name })}
                onclick={() =>
                  change(
                    replaced(place - 1, 2, raw, effects[place - 1].text),
                    `li:nth-child(${place}) .name`,
                  )}
              >
                <Icon name="up" />
              </button>
            {/if}
            <button
              class="tool"
              aria-label={tr("Remove: {name}", { name })}
              onclick={() => change(replaced(place, 1), ".add")}
            >
              <Icon name="close" />
            </button>
          </div>
          {#if form}
            <p class="note">{form.meaning}</p>
            <div class="parameters">
              {#each form.parameters as { name, meaning, choices, least, most, default: usual } (name)}
                {const own = $derived({
                  id: `${id}-${place}-${name}`,
                  "aria-describedby": `${id}-${place}-${name}-about`,
                })}
                {const value = $derived(values[name] ?? `${usual ?? ""}`)}
                <div>
                  <label for={own.id}>{bench.word(name)}</label>
                  {#if choices.length}
                    <select
                      class="field"
                      {value}
                      onchange={({ currentTarget }) => set(given(place, name, currentTarget.value))}
                      {...own}
                    >
                      {#each new Set([...choices, value]) as choice (choice)}<option value={choice}>
                          {bench.word(choice)}
                        </option>{/each}
                    </select>
                  {:else}
                    <Stepper
                      text={values[name] ?? ""}
                      usual={`${usual ?? ""}`}
                      {least}
                      {most}
                      label={bench.word(name)}
                      type={(to) => type(given(place, name, to))}
                      attrs={own}
                    />
                  {/if}
                  <p class="note" id={own["aria-describedby"]}>{meaning}</p>
                </div>
              {/each}
            </div>
          {/if}
        </li>
      {/each}
    </ol>
  {/if}
  <div class="row">
    <button class="button small add" onclick={() => (choosing = effects.length)}>
      <Icon name="plus" />{tr("Add an effect")}
    </button>
    <button class="switch" onclick={() => (asText = !asText)}>
      {asText ? tr("Use the pickers") : tr("Write as text")}
    </button>
  </div>
</div>

{#if choosing !== null}
  <EffectPicker {column} onchoose={choose} onclose={() => (choosing = null)} />
{/if}

<style>
  .effects,
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    overflow: hidden;
    border: 2px solid var(--ink);
    border-radius: 12px;
    background: #fff;
    scroll-margin: 12px;
  }

  .top {
    display: flex;
    background: color-mix(in srgb, var(--accent) 55%, #fff);
  }

  .unread .top {
    background: #ffe1e6;
  }

  .top button {
    min-height: 38px;
    outline-offset: -3px;
    box-shadow: none;
  }

  .name {
    flex: 1;
    min-width: 0;
    padding: 0 10px;
    font: 1.05rem var(--display);
    text-align: left;
    overflow-wrap: anywhere;
  }

  .name span {
    display: inline-block;
    margin-right: 6px;
  }

  li:not(.unread) .name span::first-letter,
  label::first-letter {
    text-transform: uppercase;
  }

  .tool {
    width: 38px;
  }

  li > .note {
    margin: 6px 10px;
  }

  .parameters {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
    gap: 6px 10px;
    margin: 0 10px 8px;
  }

  .parameters .note {
    font-size: 0.75rem;
    line-height: 1.15;
  }

  label {
    display: block;
    font-size: 0.875rem;
    font-weight: 700;
  }

  .code {
    font-family: monospace;
  }

  .switch {
    min-height: 34px;
    margin-left: auto;
    color: var(--soft-ink);
    font-size: 0.875rem;
    text-decoration: underline;
  }
</style>
