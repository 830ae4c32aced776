<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** A heading, then its paragraphs, each on a line of its own. */
    text: string;
    caption?: string;
    /** A picture, made of the real pieces. */
    children?: Snippet;
  }
  const { text, caption, children }: Props = $props();
  const [title, ...paragraphs] = $derived(text.split('\n').filter((line) => line.trim()));
</script>

<section>
  <h3>{title}</h3>
  {#each paragraphs as paragraph (paragraph)}<p>{paragraph}</p>{/each}
  {#if children}
    <figure>
      {@render children()}
      {#if caption}<figcaption>{caption}</figcaption>{/if}
    </figure>
  {/if}
</section>

<style>
  section,
  figure {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  h3 {
    color: var(--tea);
    font-size: 19px;
  }
  figure {
    margin: 2px 0 4px;
    padding: 16px 10px 10px;
    border-radius: 12px;
    background: var(--felt);
    color: var(--cream);
  }
  figcaption {
    font-size: 14px;
    text-align: center;
  }
</style>
