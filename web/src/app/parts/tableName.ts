import { texts } from '../../i18n';
import type { Listing } from '../../wire';
import { t as practice } from '../practice/texts';
import { describe, offerListed } from '../salon.svelte';
import { t as app } from '../texts';

const t = texts({ event: ['Turnuva', 'Tournament'] });

/** What a table is for, unless it is an ordinary one. */
export function occasionOf(table: Pick<Listing, 'practice' | 'daily' | 'event'>): string | null {
  if (table.practice) return practice.practice();
  return table.daily ? app.daily() : table.event && t.event();
}

/** A table among others: its game, and its occasion. */
export function tableName(table: Listing): string {
  return [describe(offerListed(table), 'name'), occasionOf(table)].filter(Boolean).join(' · ');
}
