<script lang="ts">
  import { ABOUT } from '../../games';
  import Dialog from '../../kit/Dialog.svelte';
  import type { Table, TableModule } from '../../kit/table';
  import type { TableInfo } from '../../wire';
  import { errorOf, inWords, request } from '../api';
  import { t as app } from '../texts';
  import { check, commitmentOf, type MatchRecord } from './derive';
  import { pledgeOf } from './pledge';
  import { t } from './texts';

  const { table, game, info, onclose }: { table: Table; game: TableModule; info: TableInfo; onclose: () => void } =
    $props();
  const path = $derived(`/tables/${info.code}/record?match=${info.match}`);
  const pledge = $derived(pledgeOf(info.code, info.match));

  function verdict(record: MatchRecord): { fair: boolean; words: string } {
    const { count, sealed, fault } = check(record, ABOUT[record.game].redeal);
    const promised = pledge?.commitment ?? info.fairness.commitment;
    if (commitmentOf(record.secret) !== promised) return { fair: false, words: t.wrongSecret() };
    if (pledge?.taken && !record.values.includes(pledge.value!)) return { fair: false, words: t.valueMissing() };
    if (fault) return { fair: false, words: t.differs({ number: fault }) };
    return sealed < count
      ? { fair: false, words: t.restored({ sealed, count }) }
      : { fair: true, words: t.fair({ count }) };
  }
</script>

<Dialog title={app.fair()} {onclose} wide>
  {#await request<MatchRecord>('GET', path)}
    <p>{t.working()}</p>
  {:then record}
    {const { fair, words } = $derived(verdict(record))}
    <p class={['verdict', { fair }]} role="status">{words}</p>
    {#if fair}
      <p>
        {pledge ? t.sawCommitment() : t.noCommitment()}
        {record.values.includes(pledge?.value ?? '') ? t.ownValue() : ''}
      </p>
    {/if}
    {#if game.Luck}<game.Luck {table} moves={record.moves} />{/if}
    <p class="note">{t.limit()}</p>
    <p class="note hex">
      <b>{app.commitment()}:</b> <code>{commitmentOf(record.secret)}</code><br />
      <b>{t.secret()}:</b> <code>{record.secret}</code>
    </p>
    <a class="button plain" href="/api{path}" download="{record.game}-{info.code}-{info.match}.json">{t.download()}</a>
  {:catch failure}
    <p>{inWords(errorOf(failure))}</p>
  {/await}
</Dialog>

<style>
  .verdict {
    padding: 10px 14px;
    border-radius: 10px;
    background: var(--tea);
    color: var(--ivory);
    font-weight: 700;
  }
  .fair {
    background: var(--baize);
  }
  .hex {
    font-size: 12px;
    overflow-wrap: anywhere;
  }
</style>
