<!-- @component One thing that measuring found, on a slip whose edge shows its verdict. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Effect } from "../../generated/jobs";

  interface Props {
    title: string;
    tag?: string;
    verdict?: Effect["verdict"];
    children: Snippet;
  }

  let { title, tag, verdict, children }: Props = $props();
</script>

<article class={verdict}>
  <header class="row">
    <h3>{title}</h3>
    {#if tag}<span>{tag}</span>{/if}
  </header>
  {@render children()}
</article>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 4px;
    padding: 10px 12px;
    border: 2px solid var(--ink);
    border-left: 10px solid #b9aebc;
    border-radius: 12px;
    background: #fff;
    overflow-wrap: anywhere;
  }

  .edge {
    border-left-color: #e07b00;
  }

  .even {
    border-left-color: #2b8a57;
  }

  h3 {
    font-size: 1.25rem;
  }

  span {
    padding: 1px 8px;
    border-radius: 8px;
    background: var(--shaded-paper);
    font-size: 0.875rem;
  }
</style>
