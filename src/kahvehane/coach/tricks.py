"""What a player of a trick game can tell from their seat: which cards are out, and who can no longer hold a suit."""

from collections import Counter
from collections.abc import Iterable

from kahvehane.coach.plays import View
from kahvehane.engine.cards import Card
from kahvehane.games.tricks.masks import FULL, PINOCHLE, SIXTY_SIX

PACKS = {"pinik": PINOCHLE, "altmisalti": SIXTY_SIX}
MUST_TRUMP = ("ihaleli", "koz_maca", "king", "pinik")


def in_suit(cards: Iterable[Card], suit: str | None) -> list[Card]:
    return [card for card in cards if card[1] == suit]


class CardCounter:
    def __init__(self, view: View) -> None:
        self.view, self.game, self.seat, seats = view, view["game"], view["seat"], view["seats"]
        self.pack, self.hand, self.trump = PACKS.get(self.game, FULL), view["hand"], view["trump"]
        has_partner = self.game in ("esli_koz_maca", "pinik") or view["options"].get("partners")
        self.partner: int | None = self.seat ^ 2 if has_partner else None
        self.table: list[Card] = view["trick"]["cards"] if view["trick"] else []
        self.to_come = [(self.seat + step) % seats for step in range(1, seats - len(self.table))]
        self.rivals_to_come = [seat for seat in self.to_come if seat != self.partner]
        self._tricks = [*view["tricks"], *filter(None, [view["trick"]])]
        self._open: dict[int, list[Card]] = {}
        if (open_seat := view.get("open_seat")) is not None:
            self._open = (
                {open_seat: view["open_hand"]} if open_seat != self.seat else {self.seat ^ 2: view["bidder_hand"]}
            )
        ours = [*self.hand, *view.get("buried", ()), *(self._open.get(self.seat ^ 2, ()) if has_partner else ())]
        seen = [*ours, *(card for trick in self._tricks for card in trick["cards"]), view.get("turn_up", "")]
        self.out: list[Card] = list((Counter(self.pack.cards) - Counter(seen)).elements())
        """The cards that have not been played and are not known to be the side's own. Each suit's highest is first."""

    def height(self, card: Card) -> int:
        return self.pack.rank[self.pack.mask_of([card])]

    def above(self, card: Card, among: Iterable[Card]) -> list[Card]:
        return [other for other in in_suit(among, card[1]) if self.height(other) > self.height(card)]

    def below(self, card: Card, among: Iterable[Card]) -> list[Card]:
        return [other for other in in_suit(among, card[1]) if self.height(other) < self.height(card)]

    def is_master(self, card: Card) -> bool:
        """Whether it is the highest of its suit that is left to the other side."""
        return not self.above(card, self.out)

    @property
    def winning(self) -> Card:
        """The card that holds the trick, once one has been led."""
        trick = self.view["trick"]
        place: int = (trick["winner"] - trick["leader"]) % self.view["seats"]
        return self.table[place]

    def beats_table(self, card: Card) -> bool:
        """A lead does."""
        if not self.table:
            return True
        return self.height(card) > self.height(self.winning) if card[1] == self.winning[1] else card[1] == self.trump

    def lacks(self, seat: int) -> set[str]:
        """The suits that a seat is seen to be out of. In 66 nobody need follow at first, so nothing is read there."""
        if seat in self._open:
            return set(self.pack.suit) - {card[1] for card in self._open[seat]}
        lacking = set()
        for trick in self._tricks if self.game != "altmisalti" else ():
            led, place = trick["cards"][0][1], (seat - trick["leader"]) % self.view["seats"]
            if place < len(trick["cards"]) and (suit := trick["cards"][place][1]) != led:
                lacking |= {led, self.trump} if self.game in MUST_TRUMP and suit != self.trump else {led}
        return lacking

    def may_hold(self, seats: Iterable[int]) -> list[Card]:
        """The cards that are out and that one of these seats could have."""
        places = {card: seat for seat, hand in self._open.items() for card in hand}
        if self.game == "maca_kizi":
            places |= dict.fromkeys(self.view["passed"], (self.seat + self.view["pass_to"]) % self.view["seats"])
        lacking = {seat: self.lacks(seat) for seat in seats}
        return [
            card
            for card in self.out
            if any(
                places[card] == seat if card in places else seat not in self._open and card[1] not in suits
                for seat, suits in lacking.items()
            )
        ]

    def threats(self, card: Card) -> list[Card]:
        """The higher cards of its suit that a rival who has yet to play could have."""
        return self.above(card, self.may_hold(self.rivals_to_come))

    def may_ruff(self, seat: int, suit: str) -> bool:
        """Whether a seat is out of a side suit, and could have a trump."""
        trumps = in_suit(self._open.get(seat, self.may_hold([seat])), self.trump)
        return suit != self.trump and suit in self.lacks(seat) and bool(trumps)
