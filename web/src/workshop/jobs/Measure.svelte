<!-- @component Has bots play a draft, and shows what they found. -->
<script lang="ts">
  import JobDoor from "./JobDoor.svelte";
  import { jobsOf } from "./job.svelte";
  import MeasureForm from "./MeasureForm.svelte";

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
  {const job = $derived(jobsOf(game).measure)}
  <JobDoor {game} ready={job.ready} command={`balance ${game} --against "${file}"`}>
    {#snippet children(about)}<MeasureForm {job} {about} {pack} {players} />{/snippet}
  </JobDoor>
{/key}
