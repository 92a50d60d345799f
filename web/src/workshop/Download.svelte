<!-- @component The draft as a file. One with mistakes can be saved too, so that it is never trapped in a browser. -->
<script lang="ts">
  import { mark, tr } from "../language";
  import * as api from "../net/api";
  import { messageOf } from "../net/requests";
  import Icon from "../parts/Icon.svelte";
  import { saveFile } from "../save-file";
  import { useBench } from "./bench.svelte";

  const KINDS = {
    xlsx: [mark("Spreadsheet"), mark("For Excel, LibreOffice, Numbers or Google Sheets.")],
    csv: [mark("One table"), mark("For any spreadsheet, or for a script.")],
    toml: [mark("Text"), mark("For a text editor and version control.")],
    zip: [
      mark("With its pictures"),
      mark("One file that holds everything. Choose this one to share the pack or to open it again."),
    ],
  };

  const bench = useBench();
  const pictured = $derived(Object.keys(bench.picturesOf(bench.draft.pack)).length > 0);
  const sound = $derived(Boolean(bench.report?.pack));
  const kinds = $derived<(keyof typeof KINDS)[]>([
    ...(pictured ? (["zip"] as const) : []),
    ...(sound ? (["xlsx", "csv", "toml"] as const) : pictured ? [] : (["toml"] as const)),
  ]);

  let busy = $state(false);
  let problem = $state("");

  async function save(kind: keyof typeof KINDS) {
    if (busy) return;
    [busy, problem] = [true, ""];
    const pack = kind === "zip" ? bench.withPictures(bench.draft.pack) : bench.draft.pack;
    try {
      saveFile(await api.workshop(bench.about.id).file(kind, pack), `${bench.fileStem}.${kind}`);
    } catch (error) {
      problem = messageOf(error);
    }
    busy = false;
  }
</script>

{#if !sound}<p>{tr("This file keeps the draft's mistakes. Open it here again to mend them.")}</p>{/if}
{#each kinds as kind (kind)}
  <button class="button" aria-busy={busy} onclick={() => save(kind)}>
    <b translate="no">.{kind}</b>
    <span>
      <strong>{tr(KINDS[kind][0])}</strong>
      <span class="note">
        {tr(KINDS[kind][1])}
        {#if pictured && kind !== "zip"}{tr("It names your pictures, but does not hold them.")}{/if}
      </span>
    </span>
    <Icon name="download" />
  </button>
{/each}
{#if problem}<p class="error" role="alert">{problem}</p>{/if}

<style>
  button {
    gap: 12px;
    padding: 8px 12px;
    text-align: left;
  }

  button[aria-busy="true"] {
    cursor: progress;
  }

  b {
    flex: none;
    width: 3.6rem;
    padding: 10px 0;
    border-radius: 8px;
    background: var(--accent);
    font: 1.05rem var(--display);
    text-align: center;
  }

  button > span {
    display: grid;
    flex: 1;
  }

  .note {
    font-weight: 400;
  }
</style>
