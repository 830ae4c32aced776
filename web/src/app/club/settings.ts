import type { ClubInfo } from '../../wire';
import { request } from '../api';
import { salon } from '../salon.svelte';
import type { Rules } from '../setup/draft';

/** Changes these of the club's settings, and keeps the rest. */
export async function changeClub(change: { name?: string; notice?: string; rules?: Rules[] }): Promise<void> {
  salon.visit.club = await request<ClubInfo>('PUT', '/desk/club', { ...salon.visit.club, ...change });
}
