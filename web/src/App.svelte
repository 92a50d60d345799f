<script lang="ts">
  import type { ComponentProps } from "svelte";
  import AssignmentDoor from "./assignments/AssignmentDoor.svelte";
  import HandInPage from "./assignments/HandInPage.svelte";
  import KeptPage from "./assignments/KeptPage.svelte";
  import NewAssignment from "./assignments/NewAssignment.svelte";
  import ClassPage from "./classroom/ClassPage.svelte";
  import NewClass from "./classroom/NewClass.svelte";
  import Recall from "./classroom/Recall.svelte";
  import { inBrowser } from "./edition";
  import HistoryPage from "./history/HistoryPage.svelte";
  import LearnPage from "./guide/LearnPage.svelte";
  import { tr } from "./language";
  import KitPage from "./lesson-kit/KitPage.svelte";
  import DailyPage from "./links/DailyPage.svelte";
  import LinkPage from "./links/LinkPage.svelte";
  import * as api from "./net/api";
  import { messageOf } from "./net/requests";
  import Credits from "./pages/Credits.svelte";
  import ErrorPage from "./pages/ErrorPage.svelte";
  import GamePage from "./pages/GamePage.svelte";
  import Home from "./pages/Home.svelte";
  import TableDoor from "./pages/TableDoor.svelte";
  import ReadingHelp from "./reading/ReadingHelp.svelte";
  import { route } from "./router.svelte";

  let home: ComponentProps<typeof Home> = $props();

  const [section, name, part] = $derived(route.path.split("/").slice(1));
</script>

{#key `${section}/${name}`}
  {#if !section}
    <Home {...home} />
  {:else if section === "g" && name}
    <GamePage game={name} />
  {:else if section === "t" && name}
    <TableDoor code={name.toUpperCase()} reviewing={part === "review"} />
  {:else if section === "c" && name}
    <ClassPage code={name.toUpperCase()} debriefing={part === "debrief"} marking={part === "ticket"} />
  {:else if section === "l"}
    <LinkPage link={name ?? ""} />
  {:else if section === "a" || section === "m" || section === "r"}
    <AssignmentDoor {section} link={name ?? ""} />
  {:else if section === "hand-in" && name}
    <HandInPage table={name.toUpperCase()} />
  {:else if section === "learn" && name}
    <LearnPage game={name} />
  {:else if section === "kit" && name}
    <KitPage game={name} />
  {:else if section === "workshop"}
    {#await import("./workshop/WorkshopPage.svelte") then { default: WorkshopPage }}
      <WorkshopPage game={name} id={part} />
    {:catch}
      <ErrorPage text={tr("The workshop could not be loaded. Check your connection, and reload the page.")} />
    {/await}
  {:else if section === "daily"}
    <DailyPage />
  {:else if section === "history"}
    <HistoryPage />
  {:else if section === "credits"}
    <Credits />
  {:else if section === "assignments"}
    {#await api.games() then { games }}
      <KeptPage {games} />
    {:catch error}
      <ErrorPage text={messageOf(error)} />
    {/await}
  {:else if section === "teach" || section === "assign"}
    {#await Promise.all([api.games(), api.timetable()]) then [{ games, bots }, timetable]}
      {#if section === "assign" || inBrowser}
        <NewAssignment {games} {timetable} />
      {:else}
        <NewClass {games} {bots} {timetable} />
      {/if}
    {:catch error}
      <ErrorPage text={messageOf(error)} />
    {/await}
  {:else}
    <ErrorPage text={tr("There is no page at this address.")} />
  {/if}
{/key}
{#if section !== "c"}<Recall />{/if}

<ReadingHelp />
