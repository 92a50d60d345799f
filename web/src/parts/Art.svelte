<!-- @component A drawing, a pack's own picture, or an icon in the current colour. It is 1em square unless sized, and works inside an SVG. -->
<script lang="ts" module>
  import { SvelteMap } from "svelte/reactivity";
  import * as api from "../net/api";
  import { ApiError } from "../net/requests";
  import { isFile, usePictures } from "../pictures/showing.svelte";

  const RETRY_MS = 5000;
  const drawings = new SvelteMap<string, string>();
  const requested = new Set<string>();

  export async function loadArt(game: string, name: string) {
    const key = `${game}/${name}`;
    if (!name || isFile(name) || requested.has(key)) return;
    requested.add(key);
    try {
      const drawing = await api.art(game, name);
      // Without a size of its own, the drawing fills the element around it.
      const unsized = (tag: string) => tag.replace(/\s(width|height)="[^"]*"/g, "");
      drawings.set(key, drawing.replace(/<svg[^>]*>/, unsized));
    } catch (error) {
      if (error instanceof ApiError && error.status === 404) return;
      setTimeout(() => requested.delete(key) && loadArt(game, name), RETRY_MS);
    }
  }
</script>

<script lang="ts">
  import type { SVGAttributes } from "svelte/elements";
  import { useGame } from "../play/table.svelte";

  let {
    name,
    size = "1em",
    ...rest
  }: { name: string; size?: string | number } & SVGAttributes<SVGSVGElement> = $props();

  const game = useGame();
  const pictureOf = usePictures();
  $effect(() => void loadArt(game, name));
</script>

<svg viewBox="0 0 100 100" width={size} height={size} aria-hidden="true" data-art={name} {...rest}>
  {#if !isFile(name)}
    {@html drawings.get(`${game}/${name}`) ?? ""}
  {:else if pictureOf(name)}
    <!-- As an image, an SVG can run nothing and fetch nothing, whatever is in it. -->
    <image href={pictureOf(name)} width="100" height="100" />
  {:else}
    <g class="absent">
      <rect x="14" y="20" width="72" height="60" rx="8" /><circle cx="36" cy="40" r="6" />
      <path d="M16 72l22-17 12 9 16-17 19 19" />
    </g>
  {/if}
</svg>

<style>
  :where(svg) {
    flex: none;
    vertical-align: -0.14em;
  }

  .absent {
    fill: none;
    stroke: currentColor;
    stroke-width: 5;
    stroke-linejoin: round;
    opacity: 0.45;
  }
</style>
