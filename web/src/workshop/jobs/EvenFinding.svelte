<!-- @component Whether the places in the turn order, or the characters, win a fair share each. -->
<script lang="ts">
  import type { EvenAnswer } from "../../generated/jobs";
  import { tr } from "../../language";
  import { share } from "./figures";
  import Finding from "./Finding.svelte";
  import { evenHeadline, howMuch, whoIs } from "./wording";

  let { answer, before, title }: { answer: EvenAnswer; before?: EvenAnswer; title: string } = $props();

  const LEAST_REACH = 0.05;

  const { fair, wins } = $derived(answer);
  const reach = $derived(
    1.1 * Math.max(LEAST_REACH, ...wins.flatMap(({ share }) => [fair - share.low, share.high - fair])),
  );
  const across = (value: number) => `${50 + (50 * (value - fair)) / reach}%`;
</script>

<Finding {title} verdict={answer.verdict}>
  <p><strong>{evenHeadline(answer)}</strong> {howMuch(answer)}</p>
  <div class="wins">
    {#each wins as { who, share: won }}
      {const was = $derived(before?.wins.find((each) => each.who === who)?.share)}
      <span>{whoIs(who)}</span>
      <span
        class="plot"
        role="img"
        aria-label={tr("Likely between {low} and {high}.", { low: share(won.low), high: share(won.high) })}
      >
        <span class="range" style:left={across(won.low)} style:right="calc(100% - {across(won.high)})"></span>
        <span class="dot" style:left={across(won.value)}></span>
      </span>
      <span class="figure">{was ? `${share(was.value)} → ` : ""}<strong>{share(won.value)}</strong></span>
    {/each}
  </div>
  <p class="note">
    {tr("The line is a fair share of the wins, {fair}. Each bar is the likely range.", { fair: share(fair) })}
  </p>
</Finding>

<style>
  .wins {
    display: grid;
    grid-template-columns: fit-content(35%) minmax(40px, 1fr) auto;
    align-items: center;
    gap: 0 8px;
    font-size: 0.875rem;
  }

  .plot {
    position: relative;
    align-self: stretch;
    min-height: 24px;
    background: linear-gradient(var(--soft-ink), var(--soft-ink)) center / 2px 100% no-repeat;
  }

  .range,
  .dot {
    position: absolute;
    top: calc(50% - 5px);
    height: 10px;
    border-radius: 5px;
    forced-color-adjust: none;
  }

  .range {
    background: #8d5b99aa;
  }

  .dot {
    width: 10px;
    margin-left: -5px;
    background: var(--ink);
  }

  .figure {
    text-align: right;
    white-space: nowrap;
  }
</style>
