<script lang="ts">
  import Avatar from '../../kit/Avatar.svelte';
  import Icon from '../../kit/Icon.svelte';
  import { attempt } from '../toast.svelte';
  import type { LiveTable } from './live.svelte';
  import { t } from './texts';

  const { table, sit }: { table: LiveTable; sit: (seat: number) => void } = $props();
  const { chairs, owner } = $derived(table.shown.table);

  function roles(seat: number): string {
    const partner = table.sheet.sides.find((side) => side.includes(seat))?.find((other) => other !== seat);
    const name = partner === undefined ? null : chairs[partner]?.name;
    const role = seat === table.seat ? t.you() : name && (partner === table.seat ? t.partner() : t.partnerOf({ name }));
    return [role, seat === owner && t.owner(), chairs[seat]?.agreed === false && t.undecided()]
      .filter(Boolean)
      .join(', ');
  }
</script>

<ul>
  {#each chairs as chair, seat (seat)}
    <li>
      <span class={['face', { empty: !chair }]}>
        {#if chair}<Avatar player={table.players[seat]} />{/if}
      </span>
      <span class="who">
        {#if chair}<bdi class="clipped">{chair.name}</bdi>{:else}<span class="vacant">{t.emptyChair()}</span>{/if}
        <span class="note clipped">{roles(seat)}</span>
      </span>
      {#if chair && seat && table.owned}
        <button
          class="button plain up"
          type="button"
          aria-label={t.moveUp()}
          onclick={() => attempt(() => table.ask('POST', `/seats/${seat}/swap/${seat - 1}`))}
        >
          <Icon name="up" />
        </button>
      {/if}
      {#if !chair}
        <button class="button plain" type="button" onclick={() => sit(seat)}>
          {table.seat === null ? t.sit() : t.moveHere()}
        </button>
      {:else if seat === table.seat || table.owned}
        <button class="button plain" type="button" onclick={() => attempt(() => table.ask('DELETE', `/seats/${seat}`))}>
          {seat === table.seat ? t.stand() : t.remove()}
        </button>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    margin: 0;
    padding: 0 10px;
    border-radius: 12px;
    background: var(--ivory);
  }
  li {
    display: flex;
    align-items: center;
    gap: 10px;
    height: 52px;
  }
  li + li {
    border-top: 1px solid var(--paper-shade);
  }
  .face {
    flex: none;
    width: 36px;
    height: 36px;
  }
  .empty {
    border: 1.5px dashed #a8946f;
    border-radius: 50%;
  }
  .who {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.15;
  }
  bdi {
    font-weight: 700;
    text-align: left;
  }
  .vacant {
    color: var(--ink-soft);
  }
  .button {
    min-height: 38px;
    padding: 0 14px;
  }
  .up {
    padding: 0 8px;
  }
</style>
