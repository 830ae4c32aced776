import type { Table } from '../../kit/table';
import type { IhaleliView, PinikView } from '../../wire';
import { t } from './texts';

/** What the viewer is asked in an auction, and whose bid stands. */
export function auctionWords({ view, seat, players, sheet }: Table<IhaleliView | PinikView>) {
  const standing = view.calls.findLast((call) => call.bid);
  if (!standing) return { question: t.willYouBid() };
  const partner = sheet.sides.some((side) => side.includes(standing.seat) && side.includes(seat!));
  return {
    question: t.willYouRaise(),
    hint: partner
      ? t.partnerBid({ bid: view.contract })
      : t.otherBid({ name: players[standing.seat].name, bid: view.contract }),
  };
}
