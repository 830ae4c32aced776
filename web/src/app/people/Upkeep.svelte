<script lang="ts">
  import type { Condition } from '../../wire';
  import { errorOf, inWords, request } from '../api';
  import Confirm from '../parts/Confirm.svelte';
  import { showSuccess } from '../toast.svelte';
  import Password from './Password.svelte';
  import { t } from './upkeepTexts';

  /** The desk's panel of backups, free disk and the version. */
  const asked = request<Condition>('GET', '/desk/upkeep');
  let password = $state('');
  let asking = $state(false);
  let fetching = $state(false);

  const size = (bytes: number) =>
    bytes < 1e9 ? t.megabytes({ size: bytes / 1e6 }) : t.gigabytes({ size: bytes / 1e9 });

  async function download() {
    fetching = true;
    try {
      const file = await request('POST', '/desk/backup', { password }, { read: (response) => response.blob() });
      const link = document.createElement('a');
      link.href = URL.createObjectURL(file);
      link.download = `salon-${new Date().toISOString().slice(0, 10)}.sqlite3`;
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
      showSuccess(t.downloaded());
    } finally {
      fetching = false;
    }
  }
</script>

<h2>{t.upkeep()}</h2>
{#await asked then condition}
  {#if condition.disk_low}<p class="alarm" role="alert">{t.diskLow()}</p>{/if}
  {#if condition.backup_failed}<p class="alarm" role="alert">{t.backupFailed()}</p>{/if}
  <dl>
    <dt>{t.lastBackup()}</dt>
    <dd>
      {condition.backups === 'daily' && condition.last_backup
        ? t.when({ time: condition.last_backup * 1000 })
        : t.noBackup({ backups: condition.backups })}
    </dd>
    {#if condition.free_bytes !== null && condition.salon_bytes !== null}
      <dt>{t.freeDisk()}</dt>
      <dd>{size(condition.free_bytes)}</dd>
      <dt>{t.salonSize()}</dt>
      <dd>{size(condition.salon_bytes)}</dd>
    {/if}
    <dt>{t.version()}</dt>
    <dd>{condition.version}</dd>
  </dl>
  <button class="button plain" disabled={fetching} onclick={() => (asking = true)}>{t.download()}</button>
{:catch failure}
  <p class="note">{inWords(errorOf(failure))}</p>
{/await}

{#if asking}
  <Confirm
    label={t.download()}
    warning={t.downloadHint()}
    action={download}
    onclose={() => ([asking, password] = [false, ''])}
  >
    <Password label={t.password()} bind:value={password} />
    {#if fetching}<p class="note" role="status">{t.preparing()}</p>{/if}
  </Confirm>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 6px 16px;
    margin: 0;
  }
  dt {
    font-weight: 700;
  }
  dd {
    margin: 0;
  }
  .alarm {
    padding: 10px 14px;
    border-radius: 10px;
    background: var(--tea);
    color: var(--ivory);
    font-weight: 700;
  }
</style>
