<!-- @component Makes a draft into a file to print, or to play with elsewhere. -->
<script lang="ts">
  import JobDoor from "./JobDoor.svelte";
  import { jobsOf } from "./job.svelte";
  import PrintForm from "./PrintForm.svelte";

  interface Props {
    game: string;
    pack: Record<string, unknown>;
    /** The name under which the draft is downloaded. */
    file?: string;
    /** A number of players that the draft has cards enough for. */
    players?: number;
  }

  let { game, pack, file = `${game}.toml`, players }: Props = $props();
</script>

{#key game}
  {const job = $derived(jobsOf(game).print)}
  <JobDoor {game} ready={job.ready} command={`print ${game} --pack "${file}" --output cards.pdf`}>
    {#snippet children(about, languages)}<PrintForm {job} {about} {languages} {pack} {players} />{/snippet}
  </JobDoor>
{/key}
