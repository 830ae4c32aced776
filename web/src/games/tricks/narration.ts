import { texts } from '../../i18n';
import { played, received, since, t as kit, type Announcement } from '../../kit/narration';
import { t as words } from '../../kit/texts';
import type { AltmisaltiView, AuctionCall, KingView } from '../../wire';
import { t as king } from './king/texts';
import { t as family } from './texts';
import { allTricks, playerOf, type TrickView } from './trick';

export const t = texts({
  tookTrick: ['eli aldı', 'took the trick'],
  called: [
    '{move, select, declare {“Altmışaltı!” dedi} close {desteyi kapattı} swap {dokuzla kozu aldı} marry {evlilik söyledi} other {geçti}}',
    '{move, select, declare {called “Sixty-six!”} close {closed the stock} swap {swapped the nine} marry {showed a marriage} other {passed}}',
  ],
});

const cardsOf = (view: TrickView) =>
  allTricks(view).flatMap((trick) =>
    trick.cards.map((card, order) => played(playerOf(trick, order, view.seats), card)),
  );

export function narrate(previous: TrickView, view: TrickView): Announcement[] {
  const trump: Announcement[] =
    view.trump && view.trump !== previous.trump
      ? [[null, family.trumpsAre({ suit: words.suit({ suit: view.trump }) })]]
      : [];
  return [
    ...trump,
    ...since(cardsOf(previous), cardsOf(view)),
    ...since(previous.tricks, view.tricks).map(({ winner }): Announcement => [winner, t.tookTrick()]),
    ...(previous.seat === view.seat ? received(previous.hand, view.hand) : []),
  ];
}

const bid = (seat: number, bid: number | null): Announcement => [
  seat,
  bid === null ? kit.passed() : kit.said({ words: bid }),
];

export function narrateBids<V extends TrickView & { bids: (number | null)[] }>(previous: V, view: V): Announcement[] {
  const bids = view.bids.flatMap((said, seat) =>
    said !== null && previous.bids[seat] === null ? [bid(seat, said)] : [],
  );
  return [...bids, ...narrate(previous, view)];
}

export function narrateAuction<V extends TrickView & { calls: AuctionCall[] }>(previous: V, view: V): Announcement[] {
  return [...since(previous.calls, view.calls).map((call) => bid(call.seat, call.bid)), ...narrate(previous, view)];
}

export function narrateKing(previous: KingView, view: KingView): Announcement[] {
  const game = previous.contract ? null : view.contract;
  const choice: Announcement[] = game ? [[view.chooser, kit.said({ words: king.game({ game }) })]] : [];
  return [...choice, ...narrate(previous, view)];
}

export function narrateSixtySix(previous: AltmisaltiView, view: AltmisaltiView): Announcement[] {
  const calls = since(previous.calls, view.calls);
  return [
    ...calls.map(({ seat, move }): Announcement => [seat, t.called({ move: move.split(' ')[0] })]),
    ...narrate(previous, view),
  ];
}
