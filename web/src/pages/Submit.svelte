<!-- @component The button that sends a set-up form, and its refusal. Both stay in view in a long form. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { problem, children }: { problem: string; children: Snippet } = $props();
</script>

<div class="stack">
  {#if problem}<p class="error" role="alert">{problem}</p>{/if}
  <button class="button main">{@render children()}</button>
</div>

<style>
  div {
    position: sticky;
    bottom: calc(-1 * var(--dialog-padding, 0px));
    margin-block: -14px -10px;
    padding-block: 14px 10px;
    background: linear-gradient(transparent, var(--paper) 12px);
  }

  .button.main {
    min-height: 54px;
    font-size: 1.5rem;
  }
</style>
