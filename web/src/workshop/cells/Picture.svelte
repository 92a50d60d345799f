<!-- @component A cell that names a picture. -->
<script lang="ts">
  import type { ColumnForm } from "../../generated/workshop";
  import { tr } from "../../language";
  import Art from "../../parts/Art.svelte";
  import Icon from "../../parts/Icon.svelte";
  import PicturePicker from "./PicturePicker.svelte";

  interface Props {
    column: ColumnForm;
    name: string;
    bare: boolean;
    set(name: string): void;
    attrs: Record<string, unknown>;
  }

  let { column, name, bare, set, attrs }: Props = $props();

  let choosing = $state(false);

  function onchoose(chosen: string) {
    set(chosen);
    choosing = false;
  }
</script>

<button class={["field", { bare }]} aria-haspopup="dialog" onclick={() => (choosing = true)} {...attrs}>
  <span class="thumb">
    {#if name}<Art {name} size="100%" />{:else}<Icon name="picture" />{/if}
  </span>
  {#if name}<span class="name" translate="no">{name}</span>{:else if !bare}<span class="name">
      {tr("Choose a picture")}
    </span>{/if}
</button>

{#if choosing}<PicturePicker {column} chosen={name} {onchoose} onclose={() => (choosing = false)} />{/if}

<style>
  button {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 2px 8px 2px 3px;
    text-align: left;
  }

  .thumb {
    display: grid;
    flex: none;
    place-items: center;
    width: 36px;
    height: 36px;
    padding: 2px;
    border-radius: 8px;
    background: var(--shaded-paper);
  }

  .bare .thumb {
    width: 30px;
    height: 30px;
  }

  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
