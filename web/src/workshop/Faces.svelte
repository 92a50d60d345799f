<!-- @component Lets the faces within it be drawn from a catalog that changes. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Catalog } from "../generated/engine";
  import { lookOf } from "../looks";
  import { NOBODY_PLAYING } from "../play/source";
  import { provideTable, Table } from "../play/table.svelte";

  let { game, catalog, children }: { game: string; catalog: Catalog | null; children: Snippet } = $props();

  // The page is made anew for each game.
  // svelte-ignore state_referenced_locally
  const empty: Catalog = { game, players: 0, variants: [], cards: {}, tips: {} };
  const view = {
    game: empty.game,
    seat: null,
    waiting: [],
    players: 0,
    turn: 0,
    active: null,
    over: false,
    zones: [],
  };
  const table = new Table(lookOf(empty.game), empty, view, NOBODY_PLAYING);
  provideTable(Object.defineProperty(table, "catalog", { get: () => catalog ?? empty }));
</script>

{@render children()}
