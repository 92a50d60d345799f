<!-- @component The effects that a column may hold, each with what it does. -->
<script lang="ts">
  import type { ColumnForm, EffectForm } from "../../generated/workshop";
  import { tr } from "../../language";
  import Dialog from "../../parts/Dialog.svelte";
  import { useBench } from "../bench.svelte";
  import { finder } from "../finding";
  import Search from "../Search.svelte";

  let {
    column,
    onchoose,
    onclose,
  }: { column: ColumnForm; onchoose(form: EffectForm): void; onclose(): void } = $props();

  const bench = useBench();
  let search = $state("");

  const fits = $derived(finder(search));
  const found = $derived(
    column.effects.filter(({ name, meaning, parameters }) =>
      fits([name, bench.word(name), meaning, ...parameters.flatMap(({ choices }) => choices)]),
    ),
  );
</script>

<Dialog title={tr("Choose an effect")} wide {onclose}>
  <Search label={tr("Find an effect")} bind:value={search} />
  <ul>
    {#each found as form (form.name)}
      <li>
        <button class="button" onclick={() => onchoose(form)}>
          <strong>{bench.word(form.name)}</strong>
          <span class="note">{form.meaning}</span>
        </button>
      </li>
    {/each}
  </ul>
  {#if !found.length}<p role="status">{tr("Nothing matches.")}</p>{/if}
</Dialog>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr));
    gap: 8px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  button {
    display: grid;
    align-content: start;
    justify-content: stretch;
    gap: 2px;
    width: 100%;
    height: 100%;
    padding: 8px 12px;
    font-weight: 400;
    text-align: left;
  }

  strong {
    font: 1.1rem var(--display);
  }

  strong::first-letter {
    text-transform: uppercase;
  }
</style>
