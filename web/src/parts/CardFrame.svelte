<!-- @component
A card's face: a title band, a picture, a ribbon and text. It scales with the card: the text goes where it would not
fit at 11px, the ribbon's words below 72px of width and the title below 44px. Flavour shows from 180px.
In its snippets, `cqw` is 1% of the card's width.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Art from "./Art.svelte";
  import { useFlavour } from "./card-extras";

  interface Props {
    title: string;
    art?: string;
    text?: string;
    /** A few words, for wherever the text does not fit. `--gist: none` gives their room to the picture. */
    gist?: string;
    /** Its colour, which is lightened if need be to carry dark text. */
    colour?: string;
    /** A dark picture and text, for villains. */
    dark?: boolean;
    /** A line between the picture and the text, and its icon. */
    ribbon?: string;
    icon?: string;
    /** Badges in the top corners of the picture. */
    left?: Snippet;
    right?: Snippet;
    /** A picture in place of `art`. */
    picture?: Snippet;
    /** Text in place of `text`. */
    children?: Snippet;
  }

  let {
    title,
    art,
    text = "",
    gist,
    colour,
    dark,
    ribbon,
    icon,
    left,
    right,
    picture,
    children,
  }: Props = $props();

  const flavour = useFlavour();

  // The title shrinks until its longest word fits one line, and the whole of it two.
  const letters = $derived(Math.max(title.length / 1.7, ...title.split(/\s/).map((word) => word.length)));
  // The width in pixels from which the text fits, at 11px, in about half of the card. The area grows as its square.
  const WIDTH_PER_ROOT_LETTER = 12.5;
  const printed = $derived(text.length + (ribbon?.length ?? 0));
  const least = $derived(text ? Math.max(72, WIDTH_PER_ROOT_LETTER * Math.sqrt(printed)) : 100);
</script>

<div class={["frame", { dark }]} style:--given={colour ?? "#ffd98a"}>
  <div class="title" style:font-size="{Math.min(14, 178 / letters)}cqw">{title}</div>
  <div class="picture">
    <div class="art">
      {#if picture}{@render picture()}{:else if art}<Art name={art} size="100%" />{/if}
    </div>
    {#if left}<div class="corner left">{@render left()}</div>{/if}
    {#if right}<div class="corner right">{@render right()}</div>{/if}
  </div>
  {#if ribbon}
    <div class={["ribbon", { iconic: icon }]}>
      {#if icon}<Art name={icon} size="1.5em" />{/if}<span>{ribbon}</span>
    </div>
  {/if}
  {#if children || text}
    <div class={["text", { long: text.length > 85, longer: text.length > 130 }]} style:--least="{least}px">
      <div>
        {#if children}{@render children()}{:else}{text}{/if}
      </div>
    </div>
  {/if}
  {#if flavour?.()}<div class="flavour"><p>{flavour()}</p></div>{/if}
  {#if gist}<div class="gist" style:--least="{least}px"><div>{gist}</div></div>{/if}
</div>

<style>
  .frame {
    --colour: color-mix(in srgb, var(--given) 70%, #fff);
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    border: max(1.5px, 1.8cqw) solid var(--ink);
    border-radius: 9cqw;
    color: var(--ink);
    background: var(--paper);
    text-align: center;
  }

  @supports (color: oklch(from red max(l, 0.5) c h)) {
    .frame {
      --colour: oklch(from var(--given) max(l, 0.79) c h);
    }
  }

  .title {
    padding: 3.5cqw 1cqw 3cqw;
    background: var(--colour);
    font-family: var(--display);
    line-height: 1;
  }

  .picture {
    position: relative;
    flex: 1;
    min-height: 24cqw;
    border-top: max(1px, 1.2cqw) solid var(--ink);
    color: color-mix(in srgb, var(--colour) 30%, var(--ink));
    background:
      radial-gradient(circle, #fffd 20%, transparent 70%),
      repeating-conic-gradient(#fff5 0 12deg, transparent 0 24deg),
      color-mix(in srgb, var(--colour) 45%, #fff);
  }

  .art {
    position: absolute;
    inset: 3cqw;
    display: flex;
    align-items: center;
    justify-content: center;
  }

  .corner {
    position: absolute;
    top: 2cqw;
    display: grid;
    gap: 1.5cqw;
    color: var(--ink);
    font-size: max(9px, 10cqw);
    line-height: 1;
  }

  .left {
    left: 2cqw;
  }

  .right {
    right: 2cqw;
  }

  .ribbon {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 3cqw;
    padding: 2cqw 3cqw;
    color: #fff;
    background: var(--ink);
    font-size: max(9px, 8.4cqw);
    font-weight: 700;
    line-height: 1;
  }

  /* A container query cannot read a variable, so the height is what hides it: nothing, or more than enough. */
  .text {
    flex: none;
    max-height: calc((100cqw - var(--least) + 1px) * 1000);
    overflow: hidden;
    font-size: max(11px, var(--size, 8.4cqw));
    line-height: 1.08;
  }

  .text > div {
    padding: 2.5cqw 3cqw 3.5cqw;
  }

  .gist {
    display: var(--gist, block);
    flex: none;
    max-height: calc((var(--least) - 1px - 100cqw) * 1000);
    overflow: hidden;
    font-size: clamp(9px, 14cqw, 12px);
    line-height: 1;
  }

  .gist > div {
    padding: 2cqw 1cqw 3cqw;
  }

  @container card (width < 52px) or (height < 68px) {
    .gist {
      display: none;
    }
  }

  /* The rules come first: it gives up its room before they do. */
  .flavour {
    display: none;
    min-height: 0;
    overflow: hidden;
    font-size: max(11px, 5.6cqw);
    font-style: italic;
    line-height: 1.1;
  }

  .flavour p {
    display: -webkit-box;
    margin: 1cqw 4cqw 4cqw;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    line-clamp: 4;
  }

  :not(.text) + .flavour p {
    margin-top: 3cqw;
  }

  @container card (width >= 180px) and (aspect-ratio < 0.95) {
    .flavour {
      display: block;
    }
  }

  .long {
    --size: 7.6cqw;
  }

  .longer {
    --size: 6.8cqw;
  }

  .dark {
    color: var(--paper);
    background: #3a2244;
  }

  .dark .title {
    color: var(--ink);
  }

  .dark .picture {
    color: var(--colour);
    background:
      radial-gradient(circle, #fff3 10%, transparent 70%),
      repeating-conic-gradient(#0003 0 12deg, transparent 0 24deg), #4b2c58;
  }

  @container card (width < 44px) {
    .title,
    .corner {
      display: none;
    }
  }

  @container card (width < 72px) {
    .ribbon span,
    .ribbon:not(.iconic) {
      display: none;
    }
  }
</style>
