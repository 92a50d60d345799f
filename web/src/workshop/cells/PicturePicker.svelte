<!-- @component A picture from this device, from the draft's own, from the game's drawings or from the icons. -->
<script lang="ts">
  import { inBrowser } from "../../edition";
  import type { ColumnForm } from "../../generated/workshop";
  import { tr, trn } from "../../language";
  import * as api from "../../net/api";
  import { messageOf } from "../../net/requests";
  import Art from "../../parts/Art.svelte";
  import Dialog from "../../parts/Dialog.svelte";
  import Icon from "../../parts/Icon.svelte";
  import { upload } from "../../pictures/upload";
  import { useBench } from "../bench.svelte";
  import { finder } from "../finding";
  import { arrowKeys } from "../keys";
  import Search from "../Search.svelte";

  interface Props {
    column: ColumnForm;
    chosen: string;
    onchoose(name: string): void;
    onclose(): void;
  }

  let { column, chosen, onchoose, onclose }: Props = $props();

  const MOST_ICONS = 48;
  const MEGABYTE = 1024 * 1024;
  const bench = useBench();
  const { draft, form } = bench;

  let search = $state("");
  let icons = $state.raw<string[]>([]);
  let busy = $state(false);
  let problem = $state("");
  let open = true;
  $effect(() => () => (open = false));

  api.icons().then(
    (found) => (icons = found.icons),
    (error) => (problem = messageOf(error)),
  );

  const fits = $derived(finder(search));
  const among = (names: string[]) => names.filter((name) => fits([name]));
  const matching = $derived(search.trim().length > 1 ? among(icons).sort((a, b) => a.length - b.length) : []);

  function hasRoomFor(picture: string) {
    const { [chosen]: _replaced, ...others } = bench.picturesOf(draft.pack);
    const letters = [...new Set([picture, ...Object.values(others)])].reduce(
      (sum, each) => sum + each.length,
      0,
    );
    return (letters * 3) / 4 <= form.picture_bytes;
  }

  async function take(file?: File) {
    if (!file || busy) return;
    [busy, problem] = [true, ""];
    try {
      const { name, picture } = await upload(file);
      if (!hasRoomFor(picture))
        problem = tr(
          "A pack's pictures can come to {most} MB, and this one would not fit. Try it smaller, or as a JPEG.",
          {
            most: form.picture_bytes / MEGABYTE,
          },
        );
      else if (open) onchoose(draft.addPicture(name, picture));
    } catch (error) {
      problem = messageOf(error);
    }
    busy = false;
  }

  function ondrop(drop: DragEvent) {
    drop.preventDefault();
    void take(drop.dataTransfer?.files[0]);
  }
</script>

<svelte:window
  {ondrop}
  ondragover={(drag) => drag.preventDefault()}
  onpaste={(paste) => take(paste.clipboardData?.files[0])}
/>

{#snippet pictures(title: string, names: string[])}
  {#if names.length}
    <h3>{title}</h3>
    <div class="pictures" role="group" aria-label={title} {@attach arrowKeys}>
      {#each names as name, place (name)}
        <button
          class={{ chosen: name === chosen }}
          tabindex={place ? -1 : 0}
          title={name}
          aria-label={name}
          translate="no"
          onclick={() => onchoose(name)}
        >
          <Art {name} size="100%" />
        </button>
      {/each}
    </div>
  {/if}
{/snippet}

<Dialog title={tr("Choose a picture")} wide {onclose}>
  <div class="drop">
    <label class="button main">
      <Icon name="picture" />{tr("Upload a picture")}<input
        class="visually-hidden"
        type="file"
        accept="image/png,image/jpeg,image/svg+xml"
        onchange={({ currentTarget: input }) => take(input.files?.[0]).then(() => (input.value = ""))}
      />
    </label>
    <p class="note" role="status">
      {busy
        ? tr("Getting the picture ready…")
        : tr("Or drop or paste one here: a photo, a PNG, a JPEG or an SVG. A big one is made smaller.")}
    </p>
    {#if problem}<p class="error" role="alert">{problem}</p>{/if}
  </div>
  <div class="row">
    <Search label={tr("Find a drawing or an icon")} bind:value={search} />
    {#if chosen && !column.required}<button class="button small" onclick={() => onchoose("")}>
        {tr("No picture")}
      </button>{/if}
  </div>
  {@render pictures(tr("Your pictures"), among(Object.keys(draft.pictures)))}
  {@render pictures(tr("The game's drawings"), among(form.drawings))}
  {@render pictures(tr("Icons"), matching.slice(0, MOST_ICONS))}
  <p class="note">
    {trn(
      "Search in English to see any of {count} icon.",
      "Search in English to see any of {count} icons.",
      icons.length,
    )}
    {#if inBrowser}{tr("An icon needs the internet the first time that it is shown.")}{/if}
  </p>
</Dialog>

<style>
  .drop {
    display: grid;
    justify-items: center;
    gap: 8px;
    padding: 14px;
    border: 3px dashed var(--soft-ink);
    border-radius: 14px;
    text-align: center;
  }

  label {
    position: relative;
  }

  label:focus-within {
    outline: 3px solid #1567ff;
    outline-offset: 2px;
  }

  .pictures {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(64px, 1fr));
    gap: 8px;
  }

  .pictures button {
    aspect-ratio: 1;
    padding: 6px;
    border: 2px solid transparent;
    border-radius: 12px;
    background: var(--shaded-paper);
  }

  .pictures button:is(:hover, .chosen) {
    border-color: var(--ink);
    background: var(--accent);
  }
</style>
