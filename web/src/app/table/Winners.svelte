<script lang="ts">
  import Avatar from '../../kit/Avatar.svelte';
  import type { Player } from '../../kit/table';
  import tea from '../../kit/tea.svg';
  import { t } from './texts';

  const { winners }: { winners: Player[] } = $props();
</script>

<div class="winners">
  {#each winners as player (player.seat)}<span><Avatar {player} /></span>{/each}
  <p>{t.teaOnLosers()}</p>
  <img src={tea} alt="" />
</div>

<style>
  .winners {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 8px 12px;
    border-bottom: 3px solid var(--brass);
    border-radius: 12px;
    background: var(--felt);
  }
  span {
    flex: 0 1 38px;
    min-width: 0;
    border-radius: 50%;
    box-shadow: 0 0 0 3px var(--brass);
  }
  p {
    flex: 1 0 110px;
    padding-left: 6px;
    color: var(--ivory);
    font: 600 18px/1.1 var(--serif);
  }
  img {
    width: 34px;
  }
</style>
