"""The turn that 101, 51 and Anastra share: get a piece, open, lay melds, lay off, swap, and discard.

A piece taken from the discards is a debt. Until it has gone to the table the seat cannot discard, and may `undo`.
"""

from abc import abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from reprlib import repr as brief
from typing import Any, Literal

from typing_extensions import TypedDict

from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.game import Customs, View
from kahvehane.engine.options import Options
from kahvehane.engine.sheet import Item
from kahvehane.games.melds.pieces import Kind, Pieces, Words
from kahvehane.games.melds.racks import Discard, Racks, RackState, RackView, not_in_hand, out_of_step
from kahvehane.games.melds.solver import Solver, best_pairs, finishing_melds, used_by, without

VERBS = ("draw", "take", "undo", "open", "meld", "add", "swap", "discard")
CUSTOMS = Customs(clock=30, mid_turn=VERBS[:-1], in_sight=("take", "undo", "open", "add", "swap"))
OPENING_PATIENCE = 3
Way = Literal["melds", "pairs"]


class Meld(TypedDict):
    owner: int
    kind: Kind
    words: list[str]
    wilds: dict[str, int]
    """By the word of each wild in it, the seat that put that there."""


class Opening(TypedDict):
    way: Way
    size: int
    """Its points, or its number of pairs."""


class BeforeTake(TypedDict):
    """What an `undo` brings back."""

    taken: list[Discard]
    melds: list[Meld]
    known: list[str]
    """The seat's known pieces then, and those that it has shown since by laying them."""


class LayingView(RackView):
    melds: list[Meld]
    opened: list[Opening | None]
    thresholds: dict[str, int]
    """For each way to open, the size that the viewer's opening needs; for a spectator, that of the seat in turn."""
    debt: str | None
    """The piece taken from the discards and not yet laid. An opening must hold it."""
    before_take: BeforeTake | None
    """While there is a debt."""
    just_opened: bool
    """Whether the seat in turn opened in this turn."""
    layable: int
    """How many of the viewer's pieces may be laid, since one is kept to discard."""
    playable: list[str]
    """The viewer's pieces, wilds aside, that an opened seat could lay off or swap."""
    hands: list[list[str]]
    """Everyone's, once the deal has ended."""


def lay_offs(pieces: Pieces, melds: Sequence[Meld]) -> dict[str, str]:
    """Every `add` and `swap` that the table has room for, with the piece that it takes."""
    moves = {}
    for number, meld in enumerate(melds):
        for face in pieces.open_faces(meld["kind"], meld["words"]):
            moves[f"add {pieces.plain(face)} to {number}"] = pieces.plain(face)
            moves[f"add *{face} to {number}"] = pieces.wild
        for plain in (pieces.plain(word[1:]) for word in meld["words"] if word.startswith("*")):
            moves[f"swap {plain} at {number}"] = plain
    return moves


def write_open(melds: Sequence[Words]) -> str:
    return "open " + " | ".join(map(" ".join, melds))


def read_melds(text: str) -> list[list[str]]:
    return [meld.split(" ") for meld in text.split(" | ")]


def opening_of(pieces: Pieces, melds: Sequence[Sequence[str]]) -> Opening:
    if len(melds[0]) == 2:
        return Opening(way="pairs", size=len(melds))
    return Opening(way="melds", size=sum(map(pieces.value, melds)))


def thresholds_of(
    seat: int, first: Mapping[Way, int], opened: Sequence[Opening | None], options: Options
) -> dict[Way, int]:
    """What a seat's opening needs. With `rising` each way has a ladder of its own."""
    needed, spares_partner = dict(first), options["partners"] and not options.get("partner_rising", True)
    for opener, opening in enumerate(opened if options.get("rising") else ()):
        if opening and not (spares_partner and abs(opener - seat) == 2):
            needed[opening["way"]] = max(needed[opening["way"]], opening["size"] + 1)
    return needed


def opening_fault(
    pieces: Pieces,
    hand: list[str],
    debt: str | None,
    thresholds: Mapping[Any, int],
    options: Options,
    melds: list[list[str]],
) -> IllegalMove | None:
    """Why these melds are no opening from this hand, if they are none."""
    way: Way = "pairs" if len(melds[0]) == 2 and "pairs" in thresholds else "melds"
    if fault := _laying_fault(pieces, hand, melds, way):
        return fault
    is_free = options.get("free_finish") and way == "melds" and sum(map(len, melds)) == len(hand) - 1
    if (size := opening_of(pieces, melds)["size"]) < thresholds[way] and not is_free:
        return IllegalMove("below_threshold", f"an opening needs {thresholds[way]}, and this has {size}")
    return _unpaid(debt) if debt and debt not in used_by(pieces, melds) else None


def _laying_fault(pieces: Pieces, hand: list[str], melds: list[list[str]], way: Way) -> IllegalMove | None:
    for words in melds:
        if (kind := pieces.kind(words)) is None:
            return IllegalMove("not_a_meld", f"{brief(' '.join(words))} is not a meld, or is not written in order")
        if (kind == "pair") != (way == "pairs"):
            return IllegalMove("wrong_way", f"a {kind} cannot be laid with an opening of {way}")
    return _holding_fault(hand, used_by(pieces, melds), keep_one=True)


def _holding_fault(hand: list[str], used: list[str], keep_one: bool) -> IllegalMove | None:
    if lacking := Counter(used) - Counter(hand):
        return not_in_hand(next(iter(lacking)))
    if keep_one and len(used) == len(hand):
        return IllegalMove("keep_one", "you must keep a piece to discard")
    return None


class LayingState(RackState):
    def __init__(self, seats: int, options: Options) -> None:
        super().__init__(seats, options)
        self._clear_table()

    # What each game says for itself.

    @abstractmethod
    def first_thresholds(self) -> dict[Way, int]:
        """For each way in which this game is opened, the size that a deal's first opening needs."""

    @abstractmethod
    def end_deal(self) -> None:
        """Score the deal as it lies, by `write_tallies`."""

    @abstractmethod
    def decide(self) -> tuple[int, ...] | None:
        """The winners, if the deal just written ends the match."""

    def takes(self, seat: int) -> list[str]:
        return ["take"] if self.racks.discards else []

    def lay_off(self, seat: int, word: str, number: int) -> None:
        self.melds[number]["words"] = self.pieces.with_word(self.melds[number]["words"], word)
        if word.startswith("*"):
            self.melds[number]["wilds"][word] = seat

    # The turn.

    def _clear_table(self) -> None:
        self.melds: list[Meld] = []
        self.opened: list[Opening | None] = [None] * self.seats
        self.debt: str | None = None
        self.before_take = BeforeTake(taken=[], melds=[], known=[])
        self._may_take, self.just_opened = True, False

    def begin(self, racks: Racks) -> None:
        super().begin(racks)
        self._clear_table()

    def patience(self, seat: int) -> float:
        """Any turn of a seat that has not opened may be its opening: to give the time only when it can would tell."""
        return 1 if self.opened[seat] else OPENING_PATIENCE

    def thresholds(self, seat: int) -> dict[Way, int]:
        return thresholds_of(seat, self.first_thresholds(), self.opened, self.options)

    def legal(self, seat: int) -> list[str]:
        if self.phase == "draw":
            return ["draw", *(self.takes(seat) if self._may_take else ())]
        hand = self.pieces.in_order(self.racks.hands[seat])
        endings = ["undo"] if self.debt else [f"discard {piece}" for piece in dict.fromkeys(hand)]
        if not (opening := self.opened[seat]):
            return self._openings(hand, self.thresholds(seat)) + endings
        melds = self.pieces.pair_readings(hand) if opening["way"] == "pairs" else self.pieces.readings(hand)
        moves = [f"meld {' '.join(meld)}" for meld in melds if len(meld) < len(hand)]
        fits = lay_offs(self.pieces, self.melds).items()
        return moves + [move for move, piece in fits if piece in hand and (len(hand) > 1 or "swap" in move)] + endings

    def _openings(self, hand: list[str], thresholds: dict[Way, int]) -> list[str]:
        """The openings to list: the best of each way, if it is enough; or else a finish that needs no threshold."""
        solver = Solver(self.pieces)
        best = [solver.melds(hand, self.debt, keep_one=True)] if solver.lays_at_least(hand, thresholds["melds"]) else []
        if "pairs" in thresholds:
            best.append(best_pairs(self.pieces, hand, self.debt, keep_one=True))
        sized = [(melds, opening_of(self.pieces, melds)) for melds in best if melds]
        enough = {opening["way"]: melds for melds, opening in sized if opening["size"] >= thresholds[opening["way"]]}
        is_free = self.options.get("free_finish") and "melds" not in enough
        finishes = finishing_melds(self.pieces, hand, self.debt, keep_one=True) if is_free else []
        return [write_open(melds) for melds in (*finishes[:1], *enough.values())]

    def allows(self, seat: int, move: str) -> bool:
        return self._fault(seat, move) is None

    def refusal(self, seat: int, move: str) -> IllegalMove:
        fault = self._fault(seat, move)
        assert fault
        return fault

    def _fault(self, seat: int, move: str) -> IllegalMove | None:
        (verb, _, rest), hand = move.partition(" "), self.racks.hands[seat]
        if self.phase == "draw":
            return None if move in self.legal(seat) else self._drawing_fault(verb)
        if verb == "undo":
            return None if self.debt and move == verb else IllegalMove("not_now", "you have no piece to give back")
        if verb == "discard":
            if rest not in hand:
                return not_in_hand(rest)
            return _unpaid(self.debt) if self.debt else None
        if verb == "open":
            if self.opened[seat]:
                return IllegalMove("not_now", "you have already opened")
            return opening_fault(self.pieces, hand, self.debt, self.thresholds(seat), self.options, read_melds(rest))
        if verb not in ("meld", "add", "swap"):
            return out_of_step(self.phase)
        if not (opening := self.opened[seat]):
            return IllegalMove("not_opened", "you must open before you lay anything else")
        if verb == "meld":
            return _laying_fault(self.pieces, hand, [rest.split(" ")], opening["way"])
        if (piece := lay_offs(self.pieces, self.melds).get(move)) is None:
            return IllegalMove("does_not_fit", f"{brief(move)} does not fit the table")
        return _holding_fault(hand, [piece], keep_one=verb == "add")

    def _drawing_fault(self, verb: str) -> IllegalMove:
        if verb != "take":
            return out_of_step(self.phase)
        if not self._may_take:
            return IllegalMove("gave_back", "having given a piece back, you must draw")
        return IllegalMove("cannot_take", "you cannot take that from the discards")

    def play(self, seat: int, move: str) -> None:
        verb, _, rest = move.partition(" ")
        if verb == "draw":
            self.racks.draw(seat)
            self.phase = "discard"
        elif verb == "take":
            self.take(seat, int(rest or 1))
        elif verb == "undo":
            self.undo(seat)
        elif verb == "discard":
            self.discard(seat, rest)
        elif verb == "open":
            self.open(seat, read_melds(rest))
        elif verb == "meld":
            self._lay(seat, rest.split(" "))
        else:
            word, _, number = rest.split(" ")
            self._give_up(seat, word)
            (self.lay_off if verb == "add" else self.swap)(seat, word, int(number))

    def open(self, seat: int, melds: list[list[str]]) -> None:
        self.opened[seat], self.just_opened = opening_of(self.pieces, melds), True
        for words in melds:
            self._lay(seat, words)

    def _lay(self, seat: int, words: list[str]) -> None:
        kind = self.pieces.kind(words)
        assert kind
        wilds = {word: seat for word in words if word.startswith("*")}
        self.melds.append(Meld(owner=seat, kind=kind, words=words, wilds=wilds))
        for word in words:
            self._give_up(seat, word)

    def swap(self, seat: int, word: str, number: int) -> None:
        words, wild = self.melds[number]["words"], f"*{self.pieces.face(word)}"
        words[words.index(wild)] = word
        if wild not in words:
            del self.melds[number]["wilds"][wild]
        self.racks.receive(seat, [self.pieces.wild])

    def _give_up(self, seat: int, word: str) -> None:
        piece = self.pieces.piece(word)
        if self.debt and piece not in self.racks.known[seat]:
            self.before_take["known"].append(piece)
        self.racks.give_up(seat, piece)
        if piece == self.debt:
            self.debt = None

    def take(self, seat: int, count: int) -> None:
        racks = self.racks
        taken = [Discard(seat=thrower, piece=piece) for thrower, piece in racks.discards[-count:]]
        self.before_take = BeforeTake(taken=taken, melds=_copied(self.melds), known=list(racks.known[seat]))
        self.debt, self.phase = racks.take(seat, count), "discard"

    def undo(self, seat: int) -> None:
        """Take the turn back. All that was taken and laid was in sight, so the rest of the hand stays as it is."""
        racks, before = self.racks, self.before_take
        racks.hands[seat] = without(racks.hands[seat], racks.known[seat]) + before["known"]
        racks.known[seat], self.melds = list(before["known"]), _copied(before["melds"])
        racks.discards += [(discard["seat"], discard["piece"]) for discard in before["taken"]]
        racks.takes[seat].pop()
        self.phase, self.debt, self._may_take = "draw", None, False

    def discard(self, seat: int, piece: str) -> None:
        self.racks.discard(seat, piece)
        if not self.racks.hands[seat]:
            self.racks.finisher = seat
        if self.racks.finisher is None and self.racks.stock:
            self._may_take, self.just_opened = True, False
            self.pass_turn()
        else:
            self.end_deal()

    def write_tallies(self, tallies: Sequence[Sequence[Item]]) -> None:
        """End the deal, with these items by seat."""
        self.write([[replace(item, seat=seat) for seat in side for item in tallies[seat]] for side in self.sheet.sides])
        self.winners = self.decide()

    def _before_take_seen(self) -> BeforeTake:
        before = self.before_take
        taken = [discard.copy() for discard in before["taken"]]
        return BeforeTake(taken=taken, melds=_copied(before["melds"]), known=list(before["known"]))

    def view(self, seat: int | None, common: View) -> LayingView:
        racks = super().view(seat, common)
        fitting = set(lay_offs(self.pieces, self.melds).values()) - {self.pieces.wild} if racks["hand"] else set()
        thresholds = self.thresholds((*self.turn, 0)[0] if seat is None else seat)
        return LayingView(
            **racks,
            melds=_copied(self.melds),
            opened=[opening and opening.copy() for opening in self.opened],
            thresholds={str(way): size for way, size in thresholds.items()},
            debt=self.debt,
            before_take=self._before_take_seen() if self.debt else None,
            just_opened=self.just_opened,
            layable=len(racks["hand"][1:]),
            playable=[piece for piece in dict.fromkeys(racks["hand"]) if piece in fitting],
            hands=[self.pieces.in_order(hand) for hand in self.racks.hands] if self.dealt and not self.turn else [],
        )


def _copied(melds: list[Meld]) -> list[Meld]:
    return [{**meld, "words": meld["words"].copy(), "wilds": meld["wilds"].copy()} for meld in melds]


def _unpaid(debt: str) -> IllegalMove:
    return IllegalMove("must_use_taken", f"you must lay the {debt} that you took, or give it back")
