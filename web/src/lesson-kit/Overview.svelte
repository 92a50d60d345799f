<!-- @component The teacher's first page: what the lesson is for, and the game in a minute. -->
<script lang="ts">
  import GameCover from "../pages/GameCover.svelte";
  import Art from "../parts/Art.svelte";
  import Cite from "./Cite.svelte";
  import { minutesOf, usePaper } from "./paper";

  const { kit, tr } = usePaper();
  const standards = kit.objectives.flatMap(({ works_towards }) => works_towards);
</script>

<section class="sheet">
  <header>
    <div class="cover"><GameCover about={kit.about} /></div>
    <div>
      <p class="kicker">{tr("Teacher's guide")}</p>
      <h2>{kit.worksheet.title}</h2>
      <p>{kit.about.tagline}</p>
      <p class="chips">
        <span>{tr("{minutes}-minute lesson", { minutes: minutesOf(kit) })}</span>
        <span>{tr("Ages 11 to 15")}</span>
        {#each kit.variants as variant}<span>{variant}</span>{/each}
      </p>
    </div>
  </header>

  <div class="pair">
    <div>
      <h3>{tr("Objectives")}</h3>
      <ol class="objectives">
        {#each kit.objectives as { text, works_towards }}
          <li>
            {text}
            {#each works_towards as { code }}<b class="code" translate="no">{code}</b>{/each}
          </li>
        {/each}
      </ol>
    </div>
    <div class="box">
      <h3>{tr("You need")}</h3>
      <ul>
        <li>{tr("A screen that the class can see.")}</li>
        <li>{tr("A phone or computer for each pupil. There are no accounts.")}</li>
        <li>{tr("A worksheet each, copied on both sides.")}</li>
        <li>{tr("The glossary and the paper ticket, for those who want them.")}</li>
      </ul>
    </div>
  </div>

  {#if standards.length}
    <h3>{tr("Next Generation Science Standards")}</h3>
    <p>
      {tr(
        "One lesson works towards these standards, and meets none in full. Page 2 of the worksheet comes closest, since pupils write their own explanations there.",
      )}
    </p>
    <dl class="standards">
      {#each standards as { code, text, source }}
        <dt translate="no">{code}</dt>
        <dd><span lang="en" translate="no">{text}</span> <Cite sources={[source]} /></dd>
      {/each}
    </dl>
  {/if}

  {#if kit.how_to_play.length}
    <h3>{tr("The game in a minute")}</h3>
    <div class="points">
      {#each kit.how_to_play as { title, text, art }}
        <p>
          {#if art}<Art name={art} size="3.4em" />{/if}<strong>{title}</strong>{text}
        </p>
      {/each}
    </div>
  {/if}

  <p class="small credit">
    {kit.original
      ? tr("The game is by {designers}.", { designers: kit.about.designers })
      : tr("The game is by {designers}. This edition is unofficial.", { designers: kit.about.designers })}
    {tr(
      "An AI model wrote this kit and any translation of it. No teacher or scientist has checked it, and it has not been tried on a class.",
    )}
    {tr("Numbers in square brackets are sources, listed at the end of this guide.")}
  </p>
</section>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 1em 1.8em;
  }

  header > div {
    flex: 1 1 16em;
  }

  header > .cover {
    flex: 0 1 19em;
    overflow: hidden;
    border-radius: 1em;
  }

  header h2 {
    margin: 0.1em 0 0.25em;
    font-size: 2.5em;
  }

  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    margin-top: 0.8em;
  }

  .chips span {
    padding: 0.15em 0.7em;
    border-radius: 1em;
    background: var(--accent);
    font-weight: 700;
  }

  .pair {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 0 1.6em;
  }

  .pair > div {
    flex: 3 1 20em;
  }

  .pair > .box {
    flex: 2 1 14em;
    margin-top: 1.2em;
  }

  .objectives li + li {
    margin-top: 0.4em;
  }

  .code {
    margin-right: 0.5em;
    color: var(--felt);
    font-size: 0.85em;
    white-space: nowrap;
    display: inline-block;
  }

  .standards {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.3em 1em;
    margin: 0.5em 0 0;
  }

  dt {
    color: var(--felt);
    font-weight: 700;
  }

  dd {
    margin: 0;
  }

  .points {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8em, 1fr));
    gap: 0.8em;
    font-size: 0.92em;
    break-inside: avoid;
  }

  .points strong {
    display: block;
    margin-top: 0.2em;
  }

  .credit {
    margin-top: 1.4em;
    padding-top: 0.6em;
    border-top: 1px solid var(--rule);
  }
</style>
