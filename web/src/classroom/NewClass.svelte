<!-- @component The teacher's choice of game and rules. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { About } from "../generated/engine";
  import type { Bot, PackReport, Timetable } from "../generated/service";
  import { listed, tr } from "../language";
  import KitLink from "../lesson-kit/KitLink.svelte";
  import { gentlest } from "../levels/choice";
  import LevelPicker from "../levels/LevelPicker.svelte";
  import * as api from "../net/api";
  import { messageOf } from "../net/requests";
  import GameTheme from "../pages/GameTheme.svelte";
  import PackPicker from "../pages/PackPicker.svelte";
  import PaperPage from "../pages/PaperPage.svelte";
  import Submit from "../pages/Submit.svelte";
  import Variants from "../pages/Variants.svelte";
  import { go, href } from "../router.svelte";
  import { playerCounts, timers } from "../settings";
  import Checkbox from "../shell/Checkbox.svelte";
  import RadioButtons from "../shell/RadioButtons.svelte";
  import LessonParts from "./LessonParts.svelte";
  import { keepPass } from "./passes";

  let { games, bots, timetable }: { games: About[]; bots: Bot[]; timetable: Timetable } = $props();

  const USUAL_SIZE = 4;

  // svelte-ignore state_referenced_locally
  let game = $state(games[0].id);
  const about = $derived(games.find(({ id }) => id === game)!);

  let timed = $state(true);
  const fitting = $derived(timetable.variants[game] ?? []);
  const picked = $derived(about.variants.filter(({ id }) => fitting.includes(id) && variants.includes(id)));
  const minutes = $derived(timetable.parts[game].reduce((sum, part) => sum + part.minutes, 0));

  function setTimed(on: boolean) {
    const others = variants.filter((id) => !fitting.includes(id));
    timed = on;
    variants = on ? [...others, ...fitting] : others;
  }

  // These three start afresh with each game.
  let size = $derived(Math.max(about.players.min, Math.min(USUAL_SIZE, about.players.max)));
  let variants = $derived([...fitting].filter(() => untrack(() => timed)));
  let pack = $derived<PackReport["pack"]>((void about, null));
  let fill = $state(true);
  // svelte-ignore state_referenced_locally
  let bot = $state(gentlest(bots));
  let hints = $state(false);
  let reactions = $state(false);
  let timer = $state<number | null>(null);
  let problem = $state("");
  let busy = false;

  async function onsubmit(submit: SubmitEvent) {
    submit.preventDefault();
    if (busy) return;
    busy = true;
    try {
      const body = {
        game,
        table_size: size,
        variants,
        pack,
        fill,
        bot,
        hints,
        reactions,
        timed,
        turn_seconds: timer,
      };
      const made = await api.newClass(body);
      keepPass(made.code, { game, token: made.teacher_token, teacher: true });
      go(`/c/${made.code}`);
    } catch (error) {
      problem = messageOf(error);
    }
    busy = false;
  }
</script>

<GameTheme {game} title={tr("Run a class")} />

<PaperPage {about}>
  <form class="setup" {onsubmit}>
    <h2>{tr("Run a class")}</h2>
    <p>{tr("You project one code. Pupils join under made-up nicknames, and are seated for you.")}</p>
    <a class="note" href={href("/assign")}>{tr("For homework, set an assignment instead")}</a>
    <RadioButtons legend={tr("Game")} choices={games.map(({ id, title }) => [id, title])} bind:value={game} />
    <div>
      <Checkbox title={tr("{minutes}-minute lesson", { minutes })} bind:checked={() => timed, setTimed}>
        {tr("The last round is called for you, in time for the debrief. You can change the time as you go.")}
        {#if timed && picked.length}
          {tr("It plays with: {variants}.", { variants: listed(picked.map(({ title }) => title)) })}
        {/if}
      </Checkbox>
      {#if timed}<LessonParts parts={timetable.parts[game]} />{/if}
    </div>
    {#key game}
      <KitLink {about} />
      <RadioButtons legend={tr("Pupils at a table")} choices={playerCounts(about)} bind:value={size} />
      <Variants {about} bind:chosen={variants} />
      <Variants {about} house bind:chosen={variants} />
      <details>
        <summary>{tr("Bots, hints and timer")}</summary>
        <Checkbox title={tr("Fill short tables with bots")} bind:checked={fill}>
          {tr("A latecomer takes over a bot's seat.")}
        </Checkbox>
        <LevelPicker {bots} legend={tr("How good are the bots?")} bind:value={bot} />
        <Checkbox title={tr("Hints")} bind:checked={hints}>
          {tr("Pupils may ask for the best move, and their chances of winning.")}
        </Checkbox>
        <Checkbox title={tr("Reactions")} bind:checked={reactions}>
          {tr("Pupils may show a face, such as Wow or Well played. There is no chat.")}
        </Checkbox>
        <RadioButtons legend={tr("Time for each answer")} choices={timers()} bind:value={timer} />
      </details>
      <PackPicker {game} bind:pack forClass />
    {/key}
    <Submit {problem}>{tr("Open the class")}</Submit>
  </form>
</PaperPage>
