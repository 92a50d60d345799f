<!-- @component A modal dialog. It is open for as long as it is rendered. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { keepFocus } from "../focus";
  import { tr } from "../language";
  import Icon from "./Icon.svelte";

  interface Props {
    title: string;
    onclose(): void;
    wide?: boolean;
    narrow?: boolean;
    children: Snippet;
    /** What stays in sight beneath the children, however they scroll. */
    foot?: Snippet;
  }

  let { title, onclose, wide = false, narrow = false, children, foot }: Props = $props();

  const id = $props.id();
  let dialog: HTMLDialogElement;

  $effect(() => {
    const opener = document.activeElement;
    dialog.showModal();
    return () => opener instanceof HTMLElement && opener.focus({ preventScroll: true });
  });
</script>

<!-- A click on the backdrop closes it; Escape does the same for the keyboard. -->
<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
<dialog
  bind:this={dialog}
  class={["paper", { wide, narrow }]}
  aria-labelledby={id}
  {onclose}
  onclick={(click) => click.target === dialog && dialog.close()}
>
  <div class="top">
    <h2 {id}>{title}</h2>
    <button class="button small" aria-label={tr("Close")} onclick={() => dialog.close()}>
      <Icon name="close" />
    </button>
  </div>
  <!-- Long text must scroll by keyboard. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="body stack" {@attach keepFocus} tabindex="0" role="group" aria-labelledby={id}>
    {@render children()}
  </div>
  {#if foot}<div class="foot">{@render foot()}</div>{/if}
</dialog>

<style>
  dialog[open] {
    display: flex;
    flex-direction: column;
    width: min(35rem, 100vw - 16px);
    max-width: none;
    max-height: calc(100dvh - 32px);
    padding: 0;
    overflow: hidden;
    font-size: 1rem;
    text-align: left;
    animation: rise 0.18s;
  }

  dialog.wide {
    width: min(50rem, 100vw - 16px);
  }

  dialog[open].narrow {
    width: min(24rem, 100vw - 32px);
  }

  dialog::backdrop {
    background: #14081acc;
  }

  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    padding: 10px 12px 10px 18px;
    border-bottom: 3px solid var(--ink);
    background: var(--accent);
  }

  h2 {
    min-width: 0;
    overflow-wrap: break-word;
  }

  .body {
    --dialog-padding: 18px;
    position: relative;
    padding: var(--dialog-padding);
    overflow: auto;
    outline-offset: -4px;
  }

  .foot {
    padding: 5px 8px 8px;
  }

  @media (orientation: landscape) and (max-height: 499px) {
    dialog[open] {
      width: min(50rem, 100vw - 16px);
      max-height: calc(100dvh - 12px);
    }

    .top {
      padding-block: 3px;
    }
  }

  @keyframes rise {
    from {
      translate: 0 16px;
    }
  }
</style>
