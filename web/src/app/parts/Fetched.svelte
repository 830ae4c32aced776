<script lang="ts" generics="Answer">
  import type { Snippet } from 'svelte';
  import { errorOf } from '../api';
  import Notice from './Notice.svelte';

  /** A page that is made of one answer from the server. */
  const { answer, children }: { answer: Promise<Answer>; children: Snippet<[Answer]> } = $props();
</script>

{#await answer}
  <Notice />
{:then found}
  {@render children(found)}
{:catch failure}
  <Notice error={errorOf(failure)} />
{/await}
