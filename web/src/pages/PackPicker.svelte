<!-- @component Takes an edited pack for a new table, and lists its mistakes or how it differs. -->
<script lang="ts">
  import type { PackReport } from "../generated/service";
  import { mark, tr } from "../language";
  import * as api from "../net/api";
  import { messageOf } from "../net/requests";
  import Icon from "../parts/Icon.svelte";
  import Sentence from "../parts/Sentence.svelte";
  import { href } from "../router.svelte";

  interface Props {
    game: string;
    pack: PackReport["pack"];
    /** A class keeps its pack in its roll, which has little room for pictures. */
    forClass?: boolean;
  }

  let { game, pack = $bindable(), forClass = false }: Props = $props();

  const MEGABYTE = 1024 * 1024;
  const ROOM_IN_A_CLASS = 1_000_000;

  let input: HTMLInputElement;
  let open = $state(false);
  let name = $state("");
  let checked = $state.raw<PackReport | null>(null);
  let latest = 0;

  const refusal = (message: string): PackReport => ({
    pack: null,
    mistakes: [message],
    notes: [],
    changes: [],
  });

  async function check(file: File): Promise<PackReport> {
    const most = /\.zip$/i.test(file.name) ? 16 : 1;
    if (file.size > most * MEGABYTE) {
      return refusal(tr("The file is too large for a pack: the limit is {most} MB.", { most }));
    }
    try {
      return fitted(await api.checkPack(game, file));
    } catch (error) {
      return refusal(messageOf(error));
    }
  }

  function fitted(report: PackReport): PackReport {
    const { pictures, ...pack } = report.pack ?? {};
    if (!forClass || !pictures || new Blob([JSON.stringify(report.pack)]).size <= ROOM_IN_A_CLASS)
      return report;
    const note = tr(
      "A class has room for about 700 KB of pictures. This pack has more, so it will be played without them.",
    );
    return { ...report, pack, notes: [note, ...report.notes] };
  }

  function use(fileName: string, result: PackReport | null) {
    name = fileName;
    checked = result;
    pack = result?.pack ?? null;
    // Nobody should start a game with the usual cards in the belief that they are their own.
    const why = result
      ? tr("Correct {file}, or use the usual cards.", { file: name })
      : tr("Wait until {file} is checked.", { file: name });
    input.setCustomValidity(name && !pack ? why : "");
  }

  async function onchange() {
    const file = input.files?.[0];
    if (!file) return;
    const mine = ++latest;
    use(file.name, null);
    const result = await check(file);
    if (mine !== latest) return;
    use(file.name, result);
    // So that the same file, once corrected, can be chosen again.
    input.value = "";
  }

  function forget() {
    latest++;
    use("", null);
    input.value = "";
    input.focus();
  }
</script>

{#snippet list(lines: string[], label: string)}
  {#if lines.length}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex: a list that scrolls must be reachable by keyboard -->
    <ul aria-label={label} tabindex="0">
      {#each lines as line}<li>{line}</li>{/each}
    </ul>
  {/if}
{/snippet}

<details bind:open>
  <summary>
    {checked?.pack ? tr("Your own cards: {title}", { title: `${checked.pack.title}` }) : tr("Your own cards")}
  </summary>
  <a class="button workshop" href={href(`/workshop/${game}`)}>
    <Icon name="cards" />{tr("Open the workshop")}
  </a>
  <p class="note">
    {tr("Or change this game's cards in a spreadsheet, then play with them here.")}
    {tr("If it names your own pictures, zip it with them and choose the zip.")}
  </p>
  <div class="row">
    {#await api.addresses.spreadsheet(game) then href}<a class="button small" {href} download>
        {tr("Get the spreadsheet")}
      </a>{/await}
    <label class="button small">
      {tr("Choose a pack")}<input
        bind:this={input}
        class="visually-hidden"
        type="file"
        accept=".xlsx,.csv,.toml,.zip"
        oninvalid={() => (open = true)}
        {onchange}
      />
    </label>
    {#if name}<button type="button" class="button small" onclick={forget}>
        {tr("Use the usual cards")}
      </button>{/if}
  </div>
  <p role="status" class={{ error: checked && !checked.pack }}>
    {#if checked?.pack}
      <Sentence text={mark("Playing with <strong>{file}</strong>.")} holes={{ file: name }} />
      {checked.changes.length
        ? tr("It differs from the usual cards:")
        : tr("It is the same as the usual cards.")}
    {:else if checked}
      {tr("{file} can't be played yet. Correct it, and choose it again.", { file: name })}
    {:else if name}
      {tr("Checking {file}…", { file: name })}
    {/if}
  </p>
  {#if checked}
    {@render list(checked.changes, tr("Changes"))}
    <div class="mistakes">{@render list(checked.mistakes, tr("Mistakes"))}</div>
    {@render list(checked.notes, tr("Notes"))}
  {/if}
</details>

<style>
  summary {
    overflow-wrap: anywhere;
  }

  .row {
    flex-wrap: wrap;
    margin: 8px 0;
  }

  a {
    text-decoration: none;
  }

  .workshop {
    margin: 4px 0 10px;
  }

  label {
    position: relative;
  }

  label:focus-within {
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }

  p {
    overflow-wrap: anywhere;
  }

  ul {
    max-height: 220px;
    margin: 6px 0 0;
    padding: 8px 10px 8px 26px;
    overflow-y: auto;
    border-left: 4px solid var(--soft-ink);
    border-radius: 6px;
    background: #fff;
    font-size: 0.875rem;
    list-style: disc;
    overflow-wrap: anywhere;
  }

  li + li {
    margin-top: 4px;
  }

  .mistakes ul {
    border-color: var(--danger);
  }
</style>
