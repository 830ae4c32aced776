/** Each game's folder, found by its id: words and cover at once, table and rules on demand. */
import type { Component } from 'svelte';
import type { About, RulesProps, TableModule } from '../kit/table';

function byGame<T>(modules: Record<string, T>): Record<string, T> {
  return Object.fromEntries(Object.entries(modules).map(([path, module]) => [path.split('/')[2], module]));
}

export const ABOUT = byGame(import.meta.glob<About>('./*/*/texts.ts', { eager: true }));
export const COVERS = byGame(
  import.meta.glob<Component<{ preset?: string }>>('./*/*/Cover.svelte', { eager: true, import: 'default' }),
);
export const TABLES = byGame(import.meta.glob<TableModule>('./*/*/Table.svelte'));
export const RULES = byGame(import.meta.glob<Component<RulesProps>>('./*/*/Rules.svelte', { import: 'default' }));
