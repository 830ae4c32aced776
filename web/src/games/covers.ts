/** All that the front page needs of each game: its name, its blurb and its cover. */
import type { Component } from 'svelte';
import type { Texts } from '../i18n';

/** Modules of the games' folders, by the game's id. */
export function byGame<T>(modules: Record<string, T>): Record<string, T> {
  return Object.fromEntries(Object.entries(modules).map(([path, module]) => [path.split('/')[2], module]));
}

export const NAMES = byGame(import.meta.glob<Texts>('./*/*/about.ts', { eager: true, import: 'about' }));
export const COVERS = byGame(
  import.meta.glob<Component<{ preset?: string }>>('./*/*/Cover.svelte', { eager: true, import: 'default' }),
);
