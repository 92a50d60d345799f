<!-- @component A sheet's rows, laid out on the felt. -->
<script lang="ts">
  import { tr, trn } from "../language";
  import Icon from "../parts/Icon.svelte";
  import { useBench } from "./bench.svelte";
  import { arrowKeys } from "./keys";
  import RowFace from "./RowFace.svelte";
  import { textOf } from "./rows";

  const bench = useBench();
  const { sheet, found } = $derived(bench);
  const stop = $derived(found.includes(bench.row) ? bench.row : found[0]);
  const counted = $derived(sheet.columns.find(({ name }) => name === "copies"));

  function take(row: number, click: MouseEvent) {
    [bench.row, bench.inHand] = [row, true];
    // By touch, the focus in a cell would put a keyboard over the card.
    if (!click.detail) void bench.focus();
  }

  const inSight = (button: HTMLElement) => button.scrollIntoView({ block: "nearest" });
</script>

<ul aria-label={sheet.title} {@attach arrowKeys}>
  {#each found as row (`${sheet.name}/${row}`)}
    {const mistakes = $derived(bench.mistakesIn(sheet, row).length)}
    {const [difference] = $derived(bench.differencesIn(sheet, row))}
    {const current = $derived(row === bench.row)}
    <li>
      <button
        aria-current={current}
        tabindex={row === stop ? 0 : -1}
        onfocus={() => (bench.row = row)}
        onclick={(click) => take(row, click)}
        {@attach current && inSight}
      >
        <span class="piece"><RowFace {sheet} {row} /></span>
        <span class="name">
          {bench.nameOf(sheet, row)}
          {#if counted}<span class="copies">×{textOf(bench.rows[row]?.copies ?? counted.default)}</span>{/if}
        </span>
        {#if mistakes}
          <span class="flag wrong">
            <Icon name="warning" />{trn("{count} mistake", "{count} mistakes", mistakes)}
          </span>
        {:else if difference}
          <span class="flag">{difference.kind === "added" ? tr("New") : tr("Changed")}</span>
        {/if}
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    --card-w: 100px;
    display: grid;
    grid-template-columns: repeat(auto-fill, var(--card-w));
    justify-content: space-evenly;
    gap: 20px 12px;
    margin: 0;
    padding: 18px 6px;
    list-style: none;
  }

  button {
    position: relative;
    display: block;
    width: 100%;
    border-radius: 9px;
    scroll-margin: 20px;
  }

  .piece {
    display: block;
    border-radius: 9px;
  }

  [aria-current="true"] .piece {
    outline: 4px solid var(--glow);
    box-shadow: 0 0 18px 6px #ffe95c99;
  }

  .name {
    display: block;
    margin-top: 6px;
    color: #fff;
    font-size: 0.78rem;
    font-weight: 700;
    line-height: 1.1;
    overflow-wrap: anywhere;
    text-shadow: 0 1px 2px #0008;
  }

  .flag {
    position: absolute;
    top: -16px;
    left: -6px;
    background: var(--changed);
    padding: 0 6px;
    border: 2px solid var(--ink);
    border-radius: 10px;
    color: var(--ink);
    font: 12px/17px var(--display);
    white-space: nowrap;
  }

  .copies {
    color: var(--glow);
  }

  .wrong {
    color: #fff;
    background: var(--danger);
  }
</style>
