<!-- @component Shows a job's form where the host runs jobs, and otherwise the command that does the same. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { inBrowser } from "../../edition";
  import type { About } from "../../generated/engine";
  import { mark, tr } from "../../language";
  import * as api from "../../net/api";
  import { offered } from "../../net/jobs";
  import { messageOf } from "../../net/requests";
  import Sentence from "../../parts/Sentence.svelte";

  interface Props {
    game: string;
    /** What follows `bellyful`. */
    command: string;
    ready: Promise<void>;
    children: Snippet<[About, string[]]>;
  }

  let { game, command, ready, children }: Props = $props();

  async function open() {
    if (inBrowser) return null;
    const [{ on }, { games, languages }] = await Promise.all([offered(), api.games(), ready]);
    return on ? { about: games.find(({ id }) => id === game)!, languages } : null;
  }

  let opening = $state.raw(open());
</script>

{#await opening then host}
  {#if host}
    {@render children(host.about, host.languages)}
  {:else}
    <div class="stack">
      <p>
        <strong>
          {inBrowser
            ? tr("Measuring and printing need Bellyful installed on a computer.")
            : tr("Measuring and printing are turned off on this server.")}
        </strong>
      </p>
      <ol>
        <li>
          <Sentence
            text={mark("Get Bellyful's folder from whoever runs this site, and install <link>uv</link>.")}
          >
            {#snippet link(words: string)}
              <a
                href="https://docs.astral.sh/uv/getting-started/installation/"
                target="_blank"
                rel="noreferrer"
              >
                {words}
              </a>
            {/snippet}
          </Sentence>
        </li>
        <li>{tr("Download your draft, and put it in that folder.")}</li>
        <li>
          {tr("Open a terminal there, and run this. The first time takes a few minutes.")}
          <code translate="no">uvx --from . bellyful {command}</code>
        </li>
      </ol>
      <p class="note">
        {tr("Or run this there, and open your draft in the page that it serves, which measures and prints.")}
        <code translate="no">uvx --from . bellyful serve</code>
      </p>
    </div>
  {/if}
{:catch error}
  <p class="error" role="alert">{messageOf(error)}</p>
  <button class="button" onclick={() => (opening = open())}>{tr("Try again")}</button>
{/await}

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    margin: 0;
    padding-left: 1.5em;
  }

  code {
    display: block;
    margin-top: 6px;
    padding: 8px 10px;
    border-radius: 8px;
    color: var(--paper);
    background: var(--ink);
    font-size: 0.875rem;
    overflow-wrap: anywhere;
    user-select: all;
  }
</style>
