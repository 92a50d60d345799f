<!-- @component Whatever the designer must know so as to lose nothing. -->
<script lang="ts">
  import { tr } from "../language";
  import { useBench } from "./bench.svelte";

  const bench = useBench();
  const { draft, checker } = bench;
</script>

{#snippet warning(text: string, label?: string, onclick?: () => void)}
  <p class="row">
    <span>{text}</span>
    {#if label}<button class="button small" {onclick}>{label}</button>{/if}
  </p>
{/snippet}

<div role="alert">
  {#if draft.trouble}
    {@render warning(
      draft.trouble === "full"
        ? tr(
            "This browser's storage is full, so your changes are not being saved. Download the draft before you close this tab.",
          )
        : tr(
            "This browser is not letting Bellyful save drafts. Download the draft before you close this tab.",
          ),
      tr("Try again"),
      () => draft.save(),
    )}
  {/if}
  {#if draft.parted}
    {@render warning(
      tr(
        "Another tab changed this draft at the same time. Both are kept: you are now in a copy with this tab's changes.",
      ),
      tr("Close"),
      () => (draft.parted = false),
    )}
  {/if}
  {#if draft.deleted}
    {@render warning(tr("This draft has been deleted."), tr("Bring it back"), () => draft.save())}
  {/if}
  {#if checker.problem}
    {@render warning(tr("Your latest changes have not been checked. {why}", { why: checker.problem }))}
  {/if}
  {#if bench.removed?.leaving === draft.pack}
    {@render warning(tr("{name} was deleted.", { name: bench.removed.name }), tr("Bring it back"), () =>
      bench.undo(),
    )}
  {/if}
</div>

<style>
  p {
    flex-wrap: nowrap;
    justify-content: center;
    padding: 4px 10px;
    border-bottom: 2px solid var(--ink);
    color: var(--ink);
    background: #ffdf9e;
    font-size: 0.875rem;
    font-weight: 700;
    line-height: 1.15;
  }

  button {
    flex: none;
  }
</style>
