<!-- @component The way back to the workshop, at a table that was opened from a draft in this browser. -->
<script lang="ts">
  import { tr } from "../language";
  import { tickets } from "../net/tickets";
  import Icon from "../parts/Icon.svelte";
  import { href } from "../router.svelte";

  let { code, class: classes }: { code: string; class: string } = $props();

  const ticket = $derived(tickets.value[code]);
</script>

{#if ticket?.draft}
  <a class={classes} href={href(`/workshop/${ticket.game}/${ticket.draft}`)}>
    <Icon name="cards" /><span>{tr("Workshop")}</span>
  </a>
{/if}

<style>
  a {
    text-decoration: none;
  }
</style>
