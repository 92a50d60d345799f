<!-- @component A row of radio buttons that look like keys. -->
<script lang="ts" generics="T">
  let {
    legend,
    choices,
    value = $bindable(),
  }: { legend: string; choices: [T, string][]; value: T } = $props();

  const name = $props.id();
</script>

<fieldset>
  <legend>{legend}</legend>
  <div class="row">
    {#each choices as [choice, label]}
      <label class={["button radio-key", { checked: choice === value }]}>
        <input type="radio" {name} value={choice} bind:group={value} />{label}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    padding: 0 0 6px;
    font: 1.15rem var(--display);
  }

  .row {
    gap: 6px;
  }

  label {
    min-width: 44px;
    padding: 0.3em 0.55em;
  }
</style>
