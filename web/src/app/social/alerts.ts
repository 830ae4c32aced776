/** What calls for the player's attention, as lines of the strip at the top of every page. */
import type { Listing, LostChair, OwnTable, TableInvitation, TablesNews } from '../../wire';
import { tableName } from '../parts/tableName';
import { describe, localTime, offerListed, offerOf } from '../salon.svelte';
import { t as atTable } from '../table/texts';
import { news } from './news.svelte';
import { t } from './texts';

/** The most pressing first. */
const KINDS = [
  'clocked',
  'starting',
  'round',
  'invited',
  'rematch',
  'changed',
  'lost',
  'turn',
  'playing',
  'seeking',
  'waiting',
  'over',
] as const;
export type Kind = (typeof KINDS)[number];

export interface Alert {
  kind: Kind;
  /** It changes when there is something new to say. */
  key: string;
  code: string;
  game: string;
  words: string;
  table?: Listing;
  /** When its time runs out, by this browser's clock. */
  ends?: number;
  /** It is shown on one page only, since at a later table it would seem to be about that one. */
  once?: boolean;
}

/** A round call says by itself that it is an event's. */
const nameOf = (table: Listing) => (table.started ? tableName(table) : describe(offerListed(table), 'name'));

function ofTable({ table, match, over, ticket, clock }: OwnTable, me: string): Alert[] {
  const { code, chairs, started, starts_at } = table;
  const others = chairs.flatMap((chair) => (chair?.person && chair.person !== me && !chair.gone ? chair : []));
  const names = (some: typeof others) => some.map(({ name }) => name).join(', ');
  const mine = chairs.find((chair) => chair?.person === me);
  const line = (kind: Kind, words: string, mark: unknown = '', ends?: number | null): Alert[] => {
    const key = `${kind} ${code} ${match} ${mark}`;
    return [{ kind, key, code, game: nameOf(table), words, table, ends: ends ? localTime(ends) : undefined }];
  };

  if (over) {
    const asking = others.filter((chair) => chair.wants_rematch);
    if (mine?.wants_rematch) return [];
    return asking.length ? line('rematch', t.wantsRematch({ names: names(asking) })) : line('over', t.over());
  }
  const yourTurn = t.yourTurn({ elsewhere: news.table !== null });
  if (started && ticket && clock) return line('clocked', yourTurn, clock.deadline, clock.deadline);
  if (started && ticket) return line('turn', yourTurn, ticket);
  if (started) return table.clock ? line('playing', t.playing()) : [];
  if (starts_at) return line('starting', t.starting(), starts_at, starts_at);
  if (table.event) return line('round', t.round({ came: Boolean(mine?.agreed) }), '', table.due);
  if (!mine?.agreed) return line('changed', t.changed(), JSON.stringify([table.game, table.options, table.clock]));
  if (table.self_starting) return line('seeking', t.seeking({ seated: others.length + 1, seats: chairs.length }));
  return others.length ? line('waiting', t.waiting({ names: names(others) }), others.length) : [];
}

function ofInvitation({ table, inviter }: TableInvitation): Alert {
  const { code } = table;
  return { kind: 'invited', key: `invited ${code}`, code, game: nameOf(table), words: t.invites({ name: inviter }) };
}

function ofLoss(lost: LostChair): Alert {
  const { code, lost_at, reason } = lost;
  const game = describe(offerOf(lost), 'name');
  return {
    kind: 'lost',
    key: `lost ${code} ${lost_at}`,
    code,
    game,
    words: atTable.lostChair({ reason }),
    once: reason === 'absent',
  };
}

export function alertsOf({ tables, invitations, lost }: TablesNews, me: string): Alert[] {
  const alerts = [...tables.flatMap((own) => ofTable(own, me)), ...invitations.map(ofInvitation), ...lost.map(ofLoss)];
  const rank = ({ kind }: Alert) => KINDS.indexOf(kind);
  return alerts.sort((one, other) => rank(one) - rank(other) || (one.ends ?? 0) - (other.ends ?? 0));
}
