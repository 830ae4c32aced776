<script lang="ts">
  import Dialog from '../../kit/Dialog.svelte';
  import tea from '../../kit/tea.svg';
  import NicknameField from '../parts/NicknameField.svelte';
  import { salon } from '../salon.svelte';
  import type { LiveTable } from '../table/live.svelte';
  import { t as app } from '../texts';
  import { attempt } from '../toast.svelte';
  import Someone from './Someone.svelte';
  import { wordsOf } from './talk.svelte';
  import { phrases, t } from './texts';

  const { table, onclose }: { table: LiveTable; onclose: () => void } = $props();
  const { talk } = $derived(table);
  const others = $derived(
    table.latest.chairs.flatMap((chair) => (chair?.person && chair.person !== salon.visit.me?.id ? [chair] : [])),
  );
  let text = $state('');
  let nickname = $state('');
  let about = $state.raw<{ person: string | null; name: string | null } | null>(null);

  function send(event: SubmitEvent) {
    event.preventDefault();
    void attempt(async () => {
      if (!salon.visit.me) await table.introduce(nickname);
      await talk.say('text', text);
      text = '';
    });
  }
</script>

<Dialog title={app.talk()} {onclose} wide>
  <div class="halves">
    <div class="stack">
      {#if others.length}
        <div class="chips" role="group" aria-label={t.atTable()}>
          <span class="note" aria-hidden="true">{t.atTable()}:</span>
          {#each others as chair (chair.person)}<button class="button plain small" onclick={() => (about = chair)}>
              <bdi>{chair.name}</bdi>
            </button>{/each}
        </div>
      {/if}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, and one's own lines hold nothing to focus) -->
      <div
        class="lines"
        role="log"
        tabindex="0"
        aria-label={app.talk()}
        {@attach (log) => log.scrollTo(0, talk.lines.length && log.scrollHeight)}
      >
        {#each talk.lines as line (line.number)}
          <p>
            <button disabled={line.person === salon.visit.me?.id} onclick={() => (about = line)}>
              <bdi>{line.name}</bdi>
            </button>
            {#if line.seat === null}<span class="note">({t.watcher()})</span>{/if}
            <bdi class={{ note: line.kind === 'hint' }}>{wordsOf(line)}</bdi>{#if line.kind === 'tea'}<img
                src={tea}
                alt=""
              />{/if}
          </p>
        {:else}
          <p class="note">{t.quiet()}</p>
        {/each}
      </div>
      {#if table.seat === null && table.latest.counted && !table.latest.ending}<p class="note">{t.apart()}</p>{/if}
    </div>
    {#if salon.visit.me}
      <div class="chips">
        <button class="button small" onclick={() => attempt(() => talk.say('tea').then(onclose))}>
          {t.orderTea()}
        </button>
        {#each Object.entries(phrases) as [id, words] (id)}
          <button class="button plain small" onclick={() => attempt(() => talk.say('phrase', id).then(onclose))}>
            {words()}
          </button>
        {/each}
      </div>
    {/if}
  </div>
  {#snippet footer()}
    <form class="stack" onsubmit={send}>
      {#if !salon.visit.me}<NicknameField bind:value={nickname} />{/if}
      <div class="beside">
        <input
          class="field"
          bind:value={text}
          aria-label={t.write()}
          placeholder={t.write()}
          maxlength="200"
          required
          autocomplete="off"
        />
        <button class="button">{t.send()}</button>
      </div>
    </form>
  {/snippet}
</Dialog>
{#if about}<Someone {table} person={about.person!} name={about.name!} onclose={() => (about = null)} />{/if}

<style>
  .lines {
    height: clamp(110px, 28dvh, 260px);
    overflow-y: auto;
    padding: 8px 10px;
    border-radius: 10px;
    background: var(--ivory);
    overflow-wrap: anywhere;
  }
  .lines button {
    color: var(--tea);
    font-weight: 750;
  }
  img {
    width: 18px;
    margin-left: 4px;
    vertical-align: bottom;
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }
</style>
