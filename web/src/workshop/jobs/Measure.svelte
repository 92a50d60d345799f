<!-- @component Has bots play a draft, and shows what they found. -->
<script lang="ts">
  import JobDoor from "./JobDoor.svelte";
  import { type JobProps, jobsOf } from "./job.svelte";
  import MeasureForm from "./MeasureForm.svelte";

  let { game, pack, file = `${game}.toml`, players }: JobProps = $props();
</script>

{#key game}
  {const job = $derived(jobsOf(game).measure)}
  <JobDoor {game} ready={job.ready} command={`balance ${game} --against "${file}"`}>
    {#snippet children(about)}<MeasureForm {job} {about} {pack} {players} />{/snippet}
  </JobDoor>
{/key}
