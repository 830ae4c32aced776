<script lang="ts" generics="Answer">
  import type { Snippet } from 'svelte';
  import { inWords } from './api';
  import Notice from './Notice.svelte';
  import { t } from './texts';

  /** A page that is made of one answer from the server. */
  const { answer, children }: { answer: Promise<Answer>; children: Snippet<[Answer]> } = $props();
</script>

{#await answer}
  <Notice text={t.loading()} />
{:then found}
  {@render children(found)}
{:catch { problem }}
  <Notice text={inWords(problem)} way={problem.error === 'offline' ? 'retry' : 'home'} />
{/await}
