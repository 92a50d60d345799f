<!-- @component A job's choices and its one button, which becomes its progress; and beneath them its last result. -->
<script lang="ts" generics="K extends Kind">
  import { type Snippet, tick } from "svelte";
  import type { JobCommands } from "../../generated/commands";
  import type { Progress } from "../../generated/jobs";
  import { tr, trn } from "../../language";
  import type { Kind } from "../../net/jobs";
  import { alike, type Finished, type Job } from "./job.svelte";
  import TimeLeft from "./TimeLeft.svelte";

  interface Props {
    job: Job<K>;
    /** As the form stands. */
    asked: JobCommands[K];
    button: string;
    doing(progress: Progress): string;
    children: Snippet;
    /** Its second argument says whether this is the result of the draft and the choices as they stand. */
    result: Snippet<[Finished<K>, boolean]>;
  }

  let { job, asked, button, doing, children, result }: Props = $props();

  let form: HTMLFormElement;
  let shown = $state<HTMLElement>();

  const news = $derived(job.news);
  const stale = $derived(!!job.finished && !alike(job.finished.asked.pack, asked.pack));
  const current = $derived(!!job.finished?.file && alike(job.finished.asked, asked));
  const progress = $derived(news?.status === "running" && news.progress.total ? news.progress : null);
  const stage = $derived.by(() => {
    if (!news) return "";
    if (news.status === "sending") return tr("Sending your draft…");
    if (news.status === "running") return tr("Working on it…");
    if (news.place === 1) return tr("The server is busy. Yours is next.");
    return trn(
      "The server is busy. {count} job is ahead of yours.",
      "The server is busy. {count} jobs are ahead of yours.",
      news.place - 1,
    );
  });

  async function onsubmit(event: Event) {
    event.preventDefault();
    const before = job.finished;
    await job.start($state.snapshot(asked) as JobCommands[K]);
    await tick();
    if (job.finished === before || !form?.contains(document.activeElement)) return;
    // The focus alone would centre a tall result, and hide the finding that leads it.
    shown?.focus({ preventScroll: true });
    shown?.scrollIntoView({ block: "start" });
  }

  function onclick(event: Event) {
    if (!news) return;
    event.preventDefault();
    // The second click of a double one would cancel what the first began.
    if ((event as MouseEvent).detail < 2) job.cancel();
  }
</script>

<div class="stack">
  <form bind:this={form} class="setup" {onsubmit}>
    <fieldset class="stack" disabled={!!news}>{@render children()}</fieldset>
    <div class={["go", { busy: news }]}>
      <div class={{ "visually-hidden": !news }}>
        <p role="status" class={{ "visually-hidden": progress }}>{stage}</p>
        {#if progress}<p>{doing(progress)}</p>{/if}
        {#if progress}
          <progress aria-label={stage} value={progress.done} max={progress.total}></progress>
          {#if progress.done}<TimeLeft {progress} />{/if}
        {:else if news}
          <progress aria-label={stage}></progress>
        {/if}
      </div>
      <!-- One button for both, so that the focus stays where it was. -->
      <button class={["button", { main: !news && !current }]} {onclick}>
        {news ? tr("Cancel") : button}
      </button>
    </div>
    {#if job.problem}<p class="error" role="alert">{job.problem}</p>{/if}
  </form>

  {#if job.finished && !news}
    <section bind:this={shown} class="stack" aria-label={tr("Result")} tabindex="-1">
      {#if stale}<p class="stale">
          {tr("Out of date: this was made before your latest changes, or from another draft.")}
        </p>{/if}
      {@render result(job.finished, current)}
    </section>
  {/if}
</div>

<style>
  .go {
    position: sticky;
    bottom: calc(-1 * var(--dialog-padding, 0px));
    display: grid;
    align-items: center;
    gap: 12px;
    min-height: 70px;
    margin-block: -8px;
    padding-block: 8px;
    background: var(--paper);
  }

  fieldset:disabled {
    opacity: 0.6;
  }

  .go.busy {
    grid-template-columns: minmax(0, 1fr) auto;
  }

  .main {
    min-height: 54px;
    font-size: 1.5rem;
  }

  p {
    overflow-wrap: anywhere;
  }

  progress {
    display: block;
    width: 100%;
    height: 22px;
    accent-color: var(--ink);
  }

  section {
    padding-top: 14px;
    border-top: 2px dashed var(--soft-ink);
  }

  .stale {
    padding: 8px 12px;
    border: 2px solid var(--ink);
    border-radius: 12px;
    background: var(--glow);
    font-weight: 700;
  }
</style>
