<script lang="ts">
  import Icon from "../parts/Icon.svelte";

  let { label, value = $bindable() }: { label: string; value: string } = $props();
</script>

<div class="search">
  <Icon name="search" /><input
    class="field"
    type="search"
    aria-label={label}
    placeholder={label}
    autocomplete="off"
    bind:value
  />
</div>

<style>
  .search {
    position: relative;
    flex: 1;
    min-width: 0;
    color: var(--ink);
  }

  .search :global(svg) {
    position: absolute;
    top: calc(50% - 0.575em);
    left: 10px;
  }

  input {
    min-height: 38px;
    padding-left: 2.1rem;
  }
</style>
