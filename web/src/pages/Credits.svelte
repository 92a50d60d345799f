<!-- @component Whose work is in Bellyful, and on what terms. -->
<script lang="ts">
  import { type Credits, ICON_CHANGES, ICON_LICENCE, ICON_SET, NO_ARTIST, type Notice } from "../credits";
  import { mark, tr, trc } from "../language";
  import * as api from "../net/api";
  import { builtAddress, builtFile } from "../net/http";
  import Sentence from "../parts/Sentence.svelte";
  import PaperPage from "./PaperPage.svelte";

  const loading = Promise.all([api.games(), builtFile<Credits>("credits.json")]);
</script>

<svelte:head><title>{tr("Credits")} · Bellyful</title></svelte:head>

{#snippet licences(notices: Notice[])}
  {#each notices as { name, identifier, text }}
    <details translate="no">
      <summary>{name} <span class="note">{identifier}</span></summary>
      <p class="small-print">{text.replace(/(\S) *\n(\w)/g, "$1 $2")}</p>
    </details>
  {/each}
{/snippet}

<PaperPage>
  <h1>{tr("Credits")}</h1>
  {#await loading then [{ games }, { artists, fonts, code }]}
    <section>
      <h2>{tr("Games")}</h2>
      <p>
        {tr("The games belong to their designers. The five that come with Bellyful are unofficial editions.")}
      </p>
      {#each games as { title, designers }}<p><strong>{title}:</strong> {designers}</p>{/each}
    </section>
    <section>
      <h2>{tr("Icons")}</h2>
      <p>
        <Sentence
          text={mark("The icons are from <site>game-icons.net</site>, under <licence>CC BY 3.0</licence>.")}
        >
          {#snippet site(words: string)}<a href={ICON_SET}>{words}</a>{/snippet}
          {#snippet licence(words: string)}<a href={ICON_LICENCE}>{words}</a>{/snippet}
        </Sentence>
        {tr(ICON_CHANGES)}
        {tr("Open a name to see their icons.")}
      </p>
      <div class="artists">
        {#each artists as { name, icons }}
          <details translate="no">
            <summary>{name ?? tr(NO_ARTIST)} <span class="note">{icons.length}</span></summary>
            <p class="small-print">{icons.join(", ")}</p>
          </details>
        {/each}
      </div>
    </section>
    <section>
      <h2>{trc("fonts", "Type")}</h2>
      <p>
        {tr("Atkinson Hyperlegible Next is by the Braille Institute, and Lilita One by Juan Montoreano.")}
      </p>
      {@render licences(fonts)}
    </section>
    <section>
      <h2>{tr("Code in this page")}</h2>
      {@render licences(code)}
    </section>
  {:catch}
    <p class="error" role="alert">
      {tr("The credits did not load. Check the connection, and reload the page.")}
    </p>
  {/await}
  <p><a href={builtAddress("NOTICES.txt")} target="_blank">{tr("All the notices as one text file")}</a></p>
</PaperPage>

<style>
  h2,
  section > p {
    margin-bottom: 6px;
  }

  summary {
    padding: 3px 0;
    cursor: pointer;
  }

  .artists {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(145px, 1fr));
    column-gap: 8px;
  }

  .artists [open],
  .artists > :last-child {
    grid-column: 1 / -1;
  }

  .small-print {
    margin-bottom: 8px;
    padding: 10px 12px;
    border-radius: 12px;
    background: var(--shaded-paper);
    font-size: 0.85rem;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
</style>
