<!-- @component A whole number, typed or stepped within its range. It keeps what is typed, even a mistake. -->
<script lang="ts">
  import { tr } from "../../language";
  import Icon from "../../parts/Icon.svelte";

  interface Props {
    text: string;
    /** What a blank stands for. */
    usual: string;
    least: number | null;
    most: number | null;
    label: string;
    type(text: string): void;
    attrs: Record<string, unknown>;
  }

  let { text, usual, least, most, label, type, attrs }: Props = $props();

  const now = $derived(parseInt(text || usual));

  function step(by: number) {
    type(`${Math.min(Math.max((now || 0) + by, least ?? -Infinity), most ?? Infinity)}`);
  }

  function onkeydown(press: KeyboardEvent) {
    const by = { ArrowUp: 1, ArrowDown: -1 }[press.key];
    if (!by) return;
    press.preventDefault();
    step(by);
  }
</script>

<div class="stepper">
  <input
    class="field"
    role="spinbutton"
    inputmode={least !== null && least >= 0 ? "numeric" : "text"}
    autocomplete="off"
    aria-valuenow={Number.isNaN(now) ? undefined : now}
    aria-valuemin={least}
    aria-valuemax={most}
    value={text}
    placeholder={usual}
    oninput={({ currentTarget }) => type(currentTarget.value)}
    {onkeydown}
    {...attrs}
  />
  <button tabindex="-1" aria-label={tr("Less: {column}", { column: label })} onclick={() => step(-1)}>
    <Icon name="minus" />
  </button>
  <button tabindex="-1" aria-label={tr("More: {column}", { column: label })} onclick={() => step(1)}>
    <Icon name="plus" />
  </button>
</div>

<style>
  .stepper {
    position: relative;
    width: 100%;
  }

  input {
    padding-inline: 34px;
    font: 1.25rem var(--display);
    text-align: center;
  }

  button {
    position: absolute;
    inset: 2px auto 2px 2px;
    width: 32px;
    border-radius: 10px 0 0 10px;
    background: var(--shaded-paper);
    font-size: 0.85rem;
  }

  button:last-child {
    inset: 2px 2px 2px auto;
    border-radius: 0 10px 10px 0;
  }

  button:hover {
    background: var(--accent);
  }
</style>
