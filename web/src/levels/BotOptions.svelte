<!-- @component The options of a select: the named levels, or with `all` every bot, in groups. -->
<script lang="ts">
  import type { Bot } from "../generated/service";
  import { tr } from "../language";

  interface Props {
    bots: Bot[];
    all: boolean;
    /** Its option stays, whether or not it is named. */
    chosen?: string | null;
    label?(bot: Bot): string;
  }

  let { bots, all, chosen, label = ({ title }) => title }: Props = $props();

  const levels = $derived(bots.filter(({ id, level, named }) => level && (all || named || id === chosen)));
  const others = $derived(bots.filter(({ id, level }) => !level && (all || !levels.length || id === chosen)));
</script>

{#each levels as bot (bot.id)}<option value={bot.id}>{label(bot)}</option>{/each}
{#if others.length}
  <optgroup label={tr("Other bots")}>
    {#each others as bot (bot.id)}<option value={bot.id}>{label(bot)}</option>{/each}
  </optgroup>
{/if}
