<script lang="ts" generics="Answer">
  import type { Snippet } from 'svelte';
  import { errorOf } from '../api';
  import StatusPage from './StatusPage.svelte';

  /** A page that is made of one answer from the server. */
  const { answer, children }: { answer: Promise<Answer>; children: Snippet<[Answer]> } = $props();
</script>

{#await answer}
  <StatusPage />
{:then found}
  {@render children(found)}
{:catch failure}
  <StatusPage error={errorOf(failure)} />
{/await}
