<!-- @component How much was luck: a sentence, and which way luck and choices each pulled. -->
<script lang="ts">
  import type { Shares } from "../generated/service";
  import { tr } from "../language";
  import { cannotTell, luckSentence } from "./words";

  let { shares }: { shares: Shares } = $props();

  const SLIGHT = 0.05;
  const ROUGH_ERROR = 0.25;
  const longest = $derived(
    Math.max(0.3, Math.abs(shares.luck), Math.abs(shares.own), Math.abs(shares.others)),
  );
  const pulls = $derived([
    { title: tr("Luck"), size: shares.luck },
    { title: tr("Your choices"), size: shares.own },
    { title: tr("Others' choices"), size: shares.others },
  ]);
  const way = (size: number) =>
    size >= SLIGHT ? tr("Helped you") : size <= -SLIGHT ? tr("Hurt you") : tr("About even");
</script>

{#if cannotTell(shares)}
  <p>{tr("The coach ran out of time before it could tell.")}</p>
{:else}
  <p>{luckSentence(shares)}</p>
  <dl>
    {#each pulls as { title, size }}
      <dt>{title}</dt>
      <dd class={{ against: size <= -SLIGHT }}>
        <span class="way">{way(size)}</span>
        {#if Math.abs(size) >= SLIGHT}
          <span class="pull" style:width="{(100 * Math.abs(size)) / longest}%"></span>
        {/if}
      </dd>
    {/each}
  </dl>
  {#if shares.error > ROUGH_ERROR}<p class="note">{tr("That is only a rough guess.")}</p>{/if}
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(34%) minmax(0, 1fr);
    align-items: center;
    gap: 4px 8px;
    margin: 0;
    font-size: 0.875rem;
    line-height: 1.1;
  }

  dt {
    font-weight: 700;
  }

  dd {
    display: grid;
    grid-template: "against for" 28px / 1fr 1fr;
    align-items: center;
    margin: 0;
    border-radius: 8px;
    background:
      linear-gradient(var(--ink) 0 0) center / 2px 100% no-repeat,
      var(--shaded-paper);
  }

  .way {
    grid-area: against;
    padding-inline: 6px;
    text-align: right;
  }

  .pull {
    grid-area: for;
    min-width: 12px;
    height: 24px;
    background: #2c7a3f;
    clip-path: polygon(
      0 20%,
      calc(100% - 12px) 20%,
      calc(100% - 12px) 0,
      100% 50%,
      calc(100% - 12px) 100%,
      calc(100% - 12px) 80%,
      0 80%
    );
    forced-color-adjust: none;
  }

  .against .way {
    grid-area: for;
    text-align: left;
  }

  .against .pull {
    grid-area: against;
    justify-self: end;
    background: var(--danger);
    scale: -1 1;
  }
</style>
