"""Pişti: capture the pile by matching its top card, or with a jack."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from kahvehane.engine.cards import PACK, RANKS, SUITS, Card, in_order, named_card, not_held
from kahvehane.engine.dealing import deal_again, read_deal, shuffled, write_deal
from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.game import Customs, Game, Preset, Randomness, State, View
from kahvehane.engine.options import Options, choice, flag, number
from kahvehane.engine.sheet import PARTNERS, Item

HAND = 4
TABLE = 4
JACK = "J"
RANK = {card: RANKS.index(card[0]) for card in PACK}
JACK_RANK = RANKS.index(JACK)
PISTI = 10
PROVEN = 2
"""How many stakes a true claim brings if it is checked."""
STAKES = {"pisti": 1, "proven": PROVEN, "caught": 1}
MOST_CARDS = 3
SCORING_CARDS = (
    ("aces", 1, {"A" + suit for suit in SUITS}),
    ("jacks", 1, {JACK + suit for suit in SUITS}),
    ("two_of_clubs", 2, {"2C"}),
    ("ten_of_diamonds", 3, {"TD"}),
)
CARD_POINTS = {card: points for _, points, cards in SCORING_CARDS for card in cards}


class Claim(TypedDict):
    """A pişti that is claimed with a card face down."""

    on: Card
    stake: int
    outcome: Literal["waiting", "believed", "proven", "caught"]
    """A check proves a claim or catches it. A catch gives the stake to the side of the seat before."""


class Play(TypedDict):
    seat: int
    card: Card | None
    """None for another seat's claim that has not been checked, until the deal is scored."""
    captured: int
    """How many cards it took, itself included; 0 if it stayed on the table."""
    pisti: int
    """The points of its pişti, or 0."""
    claim: NotRequired[Claim]


class PistiView(View):
    phase: Literal["deal", "play", "scored"]
    dealer: int
    sides: list[list[int]]
    hand: list[Card]
    hand_sizes: list[int]
    stock: int
    pile: list[Card]
    """The face-up cards on the table, top last. A claim that waits for its answer is not among them."""
    face_down: int
    """How many cards lie face down under them."""
    turned_up: list[Card]
    """The cards turned up at the deal: any jacks that went under the pile, then its first top card."""
    closed_cards: list[Card]
    """The cards that lay face down, for the seat that captured them, and for everyone once the deal is scored."""
    plays: list[Play]
    last_capturer: int | None
    captured: list[int]
    """The number of cards, by side."""
    points: list[int]
    """By side: piştis, catches, and the scoring cards that this viewer has seen it capture."""


def captures(rank: int, top_rank: int) -> bool:
    return rank in (top_rank, JACK_RANK)


def stake_on(lone_rank: int, jack_pisti: int) -> int:
    """What a pişti on a lone card brings."""
    return jack_pisti if lone_rank == JACK_RANK else PISTI


def deal_items(counts: Mapping[str, int], jack_pisti: int) -> list[Item]:
    """A side's score for a deal, from how many it has of each item.

    The items are the `SCORING_CARDS`; `pisti`, face up or believed; claims `proven` by a check; rivals' claims
    `caught`; those three on a lone jack, as `jack_pisti` and so on; and `most_cards`, which scores once for any count.
    """
    each = {code: points for code, points, _ in SCORING_CARDS}
    for code, stakes in STAKES.items():
        each |= {code: stakes * PISTI, f"jack_{code}": stakes * jack_pisti}
    items = [Item(code, points * counts[code], counts[code]) for code, points in each.items() if counts.get(code)]
    return [*items, Item("most_cards", MOST_CARDS, counts["most_cards"])] if counts.get("most_cards") else items


def worth_of(cards: Iterable[Card]) -> int:
    return sum(CARD_POINTS.get(card, 0) for card in cards)


def lies_face_down(play: Play) -> bool:
    return "claim" in play and play["claim"]["outcome"] in ("waiting", "believed")


def waiting_claim(plays: Sequence[Play]) -> Claim | None:
    claim = plays[-1].get("claim") if plays else None
    return claim if claim and claim["outcome"] == "waiting" else None


def _copied(play: Play) -> Play:
    return {**play, "claim": play["claim"].copy()} if "claim" in play else play.copy()


def _all_jacks(cards: Sequence[Card]) -> bool:
    return all(card[0] == JACK for card in cards)


class Pisti(State):
    def __init__(self, seats: int, options: Options) -> None:
        super().__init__(seats, options, PARTNERS if options["partners"] else None)
        self.phase: Literal["deal", "play", "scored"] = "deal"
        self.deciding = False
        self._lay_out(seats - 1, [[] for _ in range(seats)], [], [])

    def _lay_out(self, dealer: int, hands: list[list[Card]], table: list[Card], stock: list[Card]) -> None:
        self.dealer, self.hands, self.stock = dealer, hands, stock
        jacks = next((place for place, card in enumerate(table) if card[0] != JACK), 0)
        self.turned_up = table[: jacks + 1]
        self.pile = table[jacks : jacks + 1]
        self.closed = table[jacks + 1 :] + table[:jacks]
        self.plays: tuple[Play, ...] = ()
        self.won: list[list[Card]] = [[] for _ in self.sheet.sides]
        self.points = [0] * len(self.won)
        """By side, of its `feats` and the scoring cards that everyone has seen it capture."""
        self.feats: tuple[tuple[int, str], ...] = ()
        """Each pişti and catch: its side, and its item on the score sheet."""
        self.believed: tuple[tuple[int, Card], ...] = ()
        """Each card that was captured face down, after the seat that played it."""
        self.first_capturer: int | None = None
        self.last_capturer: int | None = None

    def _sizes(self) -> list[int]:
        return [*[HAND] * self.seats, TABLE, len(PACK) - HAND * self.seats - TABLE]

    def chance(self, source: Randomness) -> str:
        while True:
            cards = shuffled(PACK, source)
            if not _all_jacks(cards[HAND * self.seats :][:TABLE]):
                return write_deal(cards, self._sizes())

    def play_chance(self, move: str) -> None:
        *hands, table, stock = read_deal(move, PACK, self._sizes())
        if _all_jacks(table):
            raise IllegalMove("bad_chance", "four jacks on the table are not a deal")
        first = len(self.sheet.rows) % self.seats
        self._lay_out((first - 1) % self.seats, hands, table, stock)
        self.phase, self.turn = "play", (first,)

    def legal(self, seat: int) -> list[str]:
        if not self.options["bluff"]:
            return [f"play {card}" for card in in_order(self.hands[seat])]
        if waiting_claim(self.plays):
            return ["believe", "check"]
        verbs = ("play", "claim") if self._is_pisti_open(sum(map(len, self.hands)) - 1) else ("play",)
        return [f"{verb} {card}" for verb in verbs for card in in_order(self.hands[seat])]

    def _is_pisti_open(self, held_afterwards: int) -> bool:
        is_alone = len(self.pile) + self._face_down() == 1
        return is_alone and bool(held_afterwards or self.stock or self.options["last_pisti"])

    def refusal(self, seat: int, move: str) -> IllegalMove:
        verb, card = move.partition(" ")[0], named_card(move)
        if waiting_claim(self.plays):
            return IllegalMove("believe_or_check", "a pişti has been claimed: believe it or check it")
        if verb in ("believe", "check"):
            return IllegalMove("not_now", "there is no claim to answer")
        if card not in self.hands[seat]:
            return not_held(card)
        if not self.options["bluff"]:
            return IllegalMove("not_now", "this table plays without claims")
        return IllegalMove("no_claim", "a claim needs a lone card on the table, on which a pişti would count")

    def play(self, seat: int, move: str) -> None:
        verb, _, card = move.partition(" ")
        if verb == "play":
            self._play_face_up(seat, card)
        elif verb == "claim":
            self._claim(seat, card)
            return
        else:
            self._answer(seat, checks=verb == "check")
        self.turn = ((self.plays[-1]["seat"] + 1) % self.seats,)
        if any(self.hands):
            return
        if self.stock:
            deal_again(self.hands, self.stock, self.dealer, HAND)
        else:
            self._score()

    def _play_face_up(self, seat: int, card: Card) -> None:
        self.hands[seat].remove(card)
        play, pile = Play(seat=seat, card=card, captured=0, pisti=0), self.pile
        if pile and card[0] == pile[0][0] and self._is_pisti_open(sum(map(len, self.hands))):
            play["pisti"] = self._award(seat, "pisti")
        self._lay(play, card)

    def _lay(self, play: Play, card: Card) -> None:
        self.plays += (play,)
        self.pile.append(card)
        if len(self.pile) > 1 and captures(RANK[card], RANK[self.pile[-2]]):
            play["captured"] = len(self.pile) + self._face_down()
            self._take_pile(play["seat"])

    def _claim(self, seat: int, card: Card) -> None:
        self.hands[seat].remove(card)
        lone = self.pile[0]
        claim = Claim(on=lone, stake=stake_on(RANK[lone], self.options["jack_pisti"]), outcome="waiting")
        self.plays += (Play(seat=seat, card=card, captured=0, pisti=0, claim=claim),)
        self.turn = ((seat - 1) % self.seats,)

    def _answer(self, seat: int, checks: bool) -> None:
        play, self.plays = _copied(self.plays[-1]), self.plays[:-1]
        claimant, card, claim = play["seat"], play["card"], play["claim"]
        assert card
        if not checks:
            claim["outcome"], play["pisti"], play["captured"] = "believed", self._award(claimant, "pisti"), 2
            self.plays += (play,)
            self.believed += ((claimant, card),)
            self._take_pile(claimant)
            self.won[self.sheet.side_of(claimant)].append(card)
        elif card[0] == claim["on"][0]:
            claim["outcome"], play["pisti"] = "proven", self._award(claimant, "proven")
            self._lay(play, card)
        else:
            claim["outcome"] = "caught"
            self._award(seat, "caught")
            self._lay(play, card)

    def _award(self, seat: int, feat: str) -> int:
        """Give a seat's side one of the `STAKES` on the lone card, and say how many points that is."""
        side, rank = self.sheet.side_of(seat), RANK[self.pile[0]]
        points = STAKES[feat] * stake_on(rank, self.options["jack_pisti"])
        self.feats += ((side, f"jack_{feat}" if rank == JACK_RANK else feat),)
        self.points[side] += points
        return points

    def _face_down(self) -> int:
        return len(self.closed) if self.first_capturer is None else 0

    def _take_pile(self, seat: int) -> None:
        side = self.sheet.side_of(seat)
        self.points[side] += worth_of(self.pile)
        if self.first_capturer is None:
            self.first_capturer = seat
            self.points[side] += worth_of(card for card in self.closed if card in self.turned_up)
            self.pile += self.closed
        self.won[side] += self.pile
        self.pile, self.last_capturer = [], seat

    def _score(self) -> None:
        assert self.last_capturer is not None, "the first pile has no jack on top, so any jack played captures it"
        self._take_pile(self.last_capturer)
        self.score_deal(map(self._tally, range(len(self.won))))

    def score_deal(self, counts: Iterable[Mapping[str, int]]) -> None:
        """Write a deal, and decide the match. The counts are by side, as `deal_items` takes them."""
        self.sheet = self.sheet.written(deal_items(own, self.options["jack_pisti"]) for own in counts)
        self.phase, self.turn = "scored", ()
        best = max(self.sheet.totals)
        if self.deciding or (best >= self.options["target"] and self.sheet.totals.count(best) == 1):
            self.winners = self.sheet.highest()
        self.deciding = best >= self.options["target"]

    def _tally(self, side: int) -> Counter[str]:
        won, counts = self.won[side], Counter(feat for owner, feat in self.feats if owner == side)
        counts.update({code: len(cards.intersection(won)) for code, _, cards in SCORING_CARDS})
        if all(len(won) > len(other) for other in self.won if other is not won):
            counts["most_cards"] = len(won)
        return counts

    def hand_alone(self, seat: int) -> list[str] | None:
        return None if seat == self.first_capturer or self.options["bluff"] else in_order(self.hands[seat])

    def _plays_for(self, seat: int | None) -> list[Play]:
        if not self.options["bluff"]:
            return [play.copy() for play in self.plays]
        plays = list(map(_copied, self.plays))
        for play in plays:
            if lies_face_down(play) and play["seat"] != seat and self.phase != "scored":
                play["card"] = None
        return plays

    def view(self, seat: int | None, common: View) -> PistiView:
        is_scored = self.phase == "scored"
        sees_closed = is_scored or (seat is not None and seat == self.first_capturer)
        points = self.points.copy()
        if sees_closed and self.first_capturer is not None:
            unseen = (card for card in self.closed if card not in self.turned_up)
            points[self.sheet.side_of(self.first_capturer)] += worth_of(unseen)
        for claimant, card in self.believed:
            if is_scored or claimant == seat:
                points[self.sheet.side_of(claimant)] += worth_of([card])
        return PistiView(
            **common,
            phase=self.phase,
            dealer=self.dealer,
            sides=list(map(list, self.sheet.sides)),
            hand=[] if seat is None else in_order(self.hands[seat]),
            hand_sizes=list(map(len, self.hands)),
            stock=len(self.stock),
            pile=list(self.pile),
            face_down=self._face_down(),
            turned_up=list(self.turned_up),
            closed_cards=list(self.closed) if sees_closed else [],
            plays=self._plays_for(seat),
            last_capturer=self.last_capturer,
            captured=list(map(len, self.won)),
            points=points,
        )


GAME = Game(
    id="pisti",
    name="Pişti",
    family="matching",
    seats=(2, 3, 4),
    usual_seats=4,
    options=(
        number("target", 1, 501, default=101, usual=(51, 101, 151)),
        flag("partners", default=False, seats=(4,)),
        choice("jack_pisti", (10, 20), default=20),
        flag("last_pisti", default=True),
        flag("bluff", default=False),
    ),
    state=Pisti,
    verbs=("play", "claim", "believe", "check"),
    customs=Customs(clock=15),
    presets=(
        Preset("esli_pisti", 4, {"partners": True}),
        Preset("bloflu_pisti", 2, {"bluff": True}),
        Preset("esli_bloflu_pisti", 4, {"partners": True, "bluff": True}),
    ),
)
