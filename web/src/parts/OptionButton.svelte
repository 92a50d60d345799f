<!-- @component A button that gives an answer: the option's label, with its detail beneath. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { HTMLButtonAttributes } from "svelte/elements";
  import type { Option } from "../play/shapes";
  import { useTable } from "../play/table.svelte";

  type Props = {
    option: Option;
    /** In place of the option's own. */
    detail?: string;
    /** The text of its card, to go beneath the detail. */
    text?: string;
    /** Something to go before the words. Children go after them. */
    before?: Snippet;
    onchosen?(): void;
  } & HTMLButtonAttributes;

  let {
    option,
    detail = option.detail,
    text,
    before,
    onchosen,
    children,
    class: classes,
    ...rest
  }: Props = $props();

  const table = useTable();
  const id = $props.id();
</script>

<button
  class={["button", classes]}
  aria-describedby={detail || text ? id : undefined}
  onclick={(click) => {
    table.choose(option, click);
    onchosen?.();
  }}
  {...rest}
>
  {@render before?.()}
  <span class="words">
    <span data-label>{option.label}</span>
    {#if detail || text}
      <span class="detail" {id} aria-hidden="true">
        {#if detail}<span>{detail}</span>{/if}
        {#if text}<span class="text" data-card-text>{text}</span>{/if}
      </span>
    {/if}
  </span>
  {@render children?.()}
</button>

<style>
  .words {
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .text {
    color: var(--soft-ink);
    font-style: italic;
  }

  .detail {
    display: grid;
    font: 400 0.75rem/1.1 var(--body);
  }
</style>
