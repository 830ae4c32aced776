/** Each game's folder, found by its id: its words at once, table and rules on demand. The first page does without it. */
import type { Component } from 'svelte';
import type { About, RulesProps, TableModule } from '../kit/table';
import { byGame, NAMES } from './covers';

const WORDS = byGame(import.meta.glob<Omit<About, 'about'>>('./*/*/texts.ts', { eager: true }));

export const ABOUT: Record<string, About> = Object.fromEntries(
  Object.entries(WORDS).map(([game, words]) => [game, { ...words, about: NAMES[game] }]),
);
export const TABLES = byGame(import.meta.glob<TableModule>('./*/*/Table.svelte'));
export const RULES = byGame(import.meta.glob<Component<RulesProps>>('./*/*/Rules.svelte', { import: 'default' }));
