import { settings } from '../../storage/settings.svelte';

export function capitalised(words: string): string {
  return words.charAt(0).toLocaleUpperCase(settings.language) + words.slice(1);
}
