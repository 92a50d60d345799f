<!-- @component Makes a draft into a file to print, or to play with elsewhere. -->
<script lang="ts">
  import JobDoor from "./JobDoor.svelte";
  import { type JobProps, jobsOf } from "./job.svelte";
  import PrintForm from "./PrintForm.svelte";

  let { game, pack, file = `${game}.toml`, players }: JobProps = $props();
</script>

{#key game}
  {const job = $derived(jobsOf(game).print)}
  <JobDoor {game} ready={job.ready} command={`print ${game} --pack "${file}" --output cards.pdf`}>
    {#snippet children(about, languages)}<PrintForm {job} {about} {languages} {pack} {players} />{/snippet}
  </JobDoor>
{/key}
