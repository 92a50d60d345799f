<!-- @component The workshop's door: a game's drafts, and the ways to start another. -->
<script lang="ts">
  import type { About } from "../generated/engine";
  import type { PackForm } from "../generated/workshop";
  import { dateAndTime, tr, trn } from "../language";
  import * as api from "../net/api";
  import { messageOf } from "../net/requests";
  import PaperPage from "../pages/PaperPage.svelte";
  import Art from "../parts/Art.svelte";
  import Icon from "../parts/Icon.svelte";
  import { provideGame } from "../play/table.svelte";
  import { go, href } from "../router.svelte";
  import Confirm from "../shell/Confirm.svelte";
  import { Draft, hearOtherTabs } from "./draft.svelte";
  import { type Cells, rowsOf, textOf, unusedName } from "./rows";
  import type { Kept, Pictures } from "./shelf";

  let { about, form }: { about: About; form: PackForm } = $props();

  // svelte-ignore state_referenced_locally
  provideGame(about.id);

  let all = $state.raw({ drafts: [] as Kept[], refused: false });
  let reading = $state("");
  let problem = $state("");
  let opened = $state.raw<{ pack: Cells; pictures: Pictures; leftOut: string[] } | null>(null);

  const refresh = async () => (all = await Draft.all(about.id));
  void refresh();
  $effect(() => hearOtherTabs(refresh));

  const packOf = ({ steps, now }: Kept) => steps[now].pack;
  const titleOf = (kept: Kept) => textOf(packOf(kept).title).trim() || tr("(none)");
  const cardsOf = (pack: Cells) => form.sheets.flatMap((sheet) => (sheet.cards ? rowsOf(pack, sheet) : []));
  const live = $derived(all.drafts.filter(({ deleted }) => !deleted));
  const deleted = $derived(all.drafts.filter(({ deleted }) => deleted));
  const samples = $derived(
    [...new Set(cardsOf(form.own).map(({ art }) => textOf(art)))].filter(Boolean).slice(0, 3),
  );

  function start(pack: Cells, pictures: Pictures = {}) {
    go(`/workshop/${about.id}/${Draft.start(about.id, pack, pictures).id}`);
  }

  /** The translations of the old title stay behind. */
  function retitled(pack: Cells, title = tr("My {game}", { game: about.title })) {
    const kept = Object.entries(pack).filter(([heading]) => !heading.startsWith("title:"));
    return { ...Object.fromEntries(kept), title: unusedName(title, live.map(titleOf)) };
  }

  async function read(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    [reading, problem, opened] = [file.name, "", null];
    try {
      const { draft, left_out } = await api.workshop(about.id).open(file);
      const { pictures = {}, ...pack } = draft;
      // Or the list would have two of one name, once a download is opened again.
      if (pack.title) pack.title = unusedName(textOf(pack.title), live.map(titleOf));
      opened = { pack, pictures: pictures as Pictures, leftOut: left_out };
      if (!left_out.length && input.isConnected) start(pack, opened.pictures);
    } catch (error) {
      problem = messageOf(error);
    }
    reading = input.value = "";
  }

  async function act({ id }: Kept, action: (draft: Draft) => Promise<void>) {
    const draft = await Draft.open(id);
    if (draft) await action(draft);
    await refresh();
  }

  const copy = async ({ game, pack, pictures }: Draft) =>
    Draft.start(game, retitled(pack, textOf(pack.title)), pictures).save();
</script>

<PaperPage {about}>
  <div>
    <h2>{tr("The workshop")}</h2>
    <p>
      {tr(
        "Make your own cards, and see them drawn as you type. Then play them, measure them and print them.",
      )}
    </p>
  </div>

  {#if live.length}
    <ul aria-label={tr("Your drafts")}>
      {#each live as kept (kept.id)}
        {const title = $derived(titleOf(kept))}
        <li>
          <a class="button" href={href(`/workshop/${about.id}/${kept.id}`)}>
            <strong>{title}</strong>
            <span class="note">
              {trn("{count} card", "{count} cards", cardsOf(packOf(kept)).length)} · {dateAndTime(
                kept.touched,
              )}
            </span>
          </a>
          <button
            class="button small"
            aria-label={tr("Duplicate {name}", { name: title })}
            title={tr("Duplicate")}
            onclick={() => act(kept, copy)}
          >
            <Icon name="copy" />
          </button>
          <button
            class="button small"
            aria-label={tr("Delete {name}", { name: title })}
            title={tr("Delete")}
            onclick={() => act(kept, (draft) => draft.setDeleted(true))}
          >
            <Icon name="bin" />
          </button>
        </li>
      {/each}
    </ul>
  {/if}

  <h3>{tr("Start a draft")}</h3>
  <div class="starts">
    <button class="button first" onclick={() => start(retitled(form.own))}>
      <span class="fan felt">
        {#each [0, 1, 2] as place}<i style:--place={place - 1}>
            {#if samples[place]}<Art name={samples[place]} size="100%" />{/if}
          </i>{/each}
      </span>
      {tr("From the game's cards")}
    </button>
    <button class="button" onclick={() => start(retitled(form.blank))}>
      <span class="fan felt"><i class="blank"><Icon name="plus" /></i></span>{tr("From blank")}
    </button>
    <label class="button">
      <span class="fan felt"><i><Icon name="grid" /></i></span>{tr("From a file")}
      <input
        class="visually-hidden"
        type="file"
        accept=".xlsx,.csv,.toml,.zip"
        onchange={({ currentTarget }) => read(currentTarget)}
      />
    </label>
  </div>
  {#if reading}<p role="status">{tr("Checking {file}…", { file: reading })}</p>{/if}
  {#if problem}<p class="error" role="alert">{problem}</p>{/if}
  {#if opened?.leftOut.length}
    {const { pack, pictures, leftOut } = $derived(opened)}
    <div class="stack left-out" role="alert">
      <p><strong>{tr("The draft will lack these parts of the file:")}</strong></p>
      {#each leftOut as line}<p lang="en">{line}</p>{/each}
      <button class="button" onclick={() => start(pack, pictures)}>{tr("Open the rest")}</button>
    </div>
  {/if}
  <p class={all.refused ? "error" : "note"}>
    {all.refused
      ? tr("This browser is not letting Bellyful save drafts. Download the draft before you close this tab.")
      : tr("Drafts are kept in this browser only. Download one to keep it safe or to share it.")}
  </p>

  {#if deleted.length}
    <details>
      <summary>{trn("{count} deleted draft", "{count} deleted drafts", deleted.length)}</summary>
      <ul>
        {#each deleted as kept (kept.id)}
          <li class="gone">
            <strong>{titleOf(kept)}</strong>
            <button class="button small" onclick={() => act(kept, (draft) => draft.save())}>
              {tr("Bring it back")}
            </button>
            <Confirm
              question={tr("{name} and its pictures will be gone for good.", { name: titleOf(kept) })}
              onconfirm={() => Draft.erase(kept.id).then(refresh)}
            >
              {tr("Delete for good")}
            </Confirm>
          </li>
        {/each}
      </ul>
    </details>
  {/if}
</PaperPage>

<style>
  h2 {
    margin-bottom: 4px;
    font-size: 1.7rem;
  }

  h3 {
    margin-bottom: -10px;
  }

  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    gap: 6px;
    overflow-wrap: anywhere;
  }

  li a {
    display: grid;
    flex: 1;
    justify-content: start;
    gap: 0;
    padding-block: 8px;
  }

  a strong {
    font: 1.2rem var(--display);
  }

  a .note {
    font-weight: 400;
  }

  .gone {
    flex-wrap: wrap;
    align-items: center;
  }

  .gone strong {
    flex: 1 1 9rem;
  }

  summary {
    padding-block: 6px;
    cursor: pointer;
  }

  .starts {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 8px;
  }

  .starts .button {
    position: relative;
    flex-direction: column;
    justify-content: start;
    padding: 5px 5px 8px;
    font-size: 0.9rem;
    text-align: center;
    cursor: pointer;
  }

  .first {
    background: var(--accent);
  }

  label:focus-within {
    outline: 3px solid #1567ff;
    outline-offset: 2px;
  }

  .fan {
    display: grid;
    place-items: center;
    width: 100%;
    height: 96px;
    overflow: hidden;
    border-radius: 8px;
  }

  i {
    display: grid;
    grid-area: 1 / 1;
    place-items: center;
    width: 48px;
    height: 67px;
    padding: 3px;
    border: 2px solid var(--ink);
    border-radius: 7px;
    background: var(--paper);
    font-size: 1.3rem;
    translate: calc(var(--place, 0) * 21px);
    rotate: calc(var(--place, 0) * 12deg);
  }

  .blank {
    border: 2px dashed var(--glow);
    color: var(--glow);
    background: none;
  }

  .left-out {
    gap: 8px;
    padding: 10px;
    border-left: 4px solid var(--danger);
    border-radius: 6px;
    background: #fff;
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
</style>
