"""The games of tricks, as they are told to a scorer: who said what, and who took what."""

from collections.abc import Iterator
from itertools import islice

from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.scorekeeping import Answers, Conditions, Question, Remark, Said, Scorekeeper, shares
from kahvehane.engine.sheet import PARTNERS, alone
from kahvehane.games.tricks import ihaleli, king, maca_kizi, uc_bes_sekiz
from kahvehane.games.tricks.esli_koz_maca import EsliKozMaca
from kahvehane.games.tricks.koz_maca import SEATS, TRICKS, KozMaca
from kahvehane.games.tricks.masks import bits_of

EACH = alone(SEATS)
ANY_SEAT = tuple(range(SEATS))
BLIND = "blind"


class KozMacaKeeper(Scorekeeper[KozMaca]):
    unscored = ("must_break",)

    def ask(self) -> Iterator[Question]:
        yield from Question("bid", "number", high=TRICKS).of_each(EACH)
        yield from shares("tricks", TRICKS).of_each(EACH)

    def score(self, said: Said) -> None:
        self.match.score_deal(said.numbers("bid", SEATS), said.numbers("tricks", SEATS))


class EsliKozMacaKeeper(Scorekeeper[EsliKozMaca]):
    def ask(self) -> Iterator[Question]:
        blind = (BLIND,) if self.match.options["blind_nil"] else ()
        yield from Question("bid", "number", blind, high=TRICKS).of_each(EACH)
        yield from shares("tricks", TRICKS).of_each(EACH)

    def score(self, said: Said) -> None:
        bids = said.numbers("bid", SEATS)
        if any(bids[one] + bids[other] > TRICKS for one, other in PARTNERS):
            raise IllegalMove("bids_too_high", f"partners cannot bid more than {TRICKS} tricks between them")
        blind = [said[f"bid.{seat}"] == BLIND for seat in range(SEATS)]
        self.match.score_deal(bids, blind, said.numbers("tricks", SEATS))

    def remarks(self) -> list[Remark]:
        return [Remark("bags", tuple(self.match.bags))] if self.match.options["bags"] else []


class IhaleliKeeper(Scorekeeper[ihaleli.Ihaleli]):
    unscored = ("min_bid", "auction", "must_break", "bury_first")

    def ask(self) -> Iterator[Question]:
        match = self.match
        sides, tricks = match.sheet.sides, ihaleli.PILES[match.seats][0]
        yield Question("bidder", "side", tuple(range(len(sides))))
        yield Question("contract", "number", low=ihaleli.FORCED_BID[match.options["partners"]], high=tricks)
        yield from shares("tricks", tricks).of_each(sides)

    def score(self, said: Said) -> None:
        sides = self.match.sheet.sides
        bidder = sides[said.number("bidder")][0]
        self.match.score_deal(bidder, said.number("contract"), said.numbers("tricks", len(sides)))


class KingKeeper(Scorekeeper[king.King]):
    """Each player is held to their choices, but not to an order: a real table seats itself, and cuts for the start."""

    unscored = ("strict", "overtrump")

    def __init__(self, match: king.King) -> None:
        super().__init__(match)
        self._choosers: list[int] = []

    def ask(self) -> Iterator[Question]:
        yield Question("chooser", "seat", ANY_SEAT)
        yield Question("game", "choice", tuple(king.CONTRACTS))
        for game, contract in king.CONTRACTS.items():
            total = contract.cards.bit_count() or TRICKS + 1 - contract.first_trick
            if total == 1:
                yield Question("taker", "seat", ANY_SEAT, when={"game": (game,)})
            else:
                yield from shares("cards" if contract.cards else "tricks", total, {"game": (game,)}).of_each(EACH)

    def score(self, said: Said) -> None:
        chooser, game = said.number("chooser"), str(said["game"])
        if game in self.ruled_out()["game"]:
            raise IllegalMove("game_closed", f"{game} is used up, or may not be chosen so early")
        if game not in self.match.choices(chooser):
            raise IllegalMove("no_such_choice", f"seat {chooser} has no choice of that kind left")
        if "taker" in said:
            counts = [int(seat == said["taker"]) for seat in range(SEATS)]
        else:
            counts = said.numbers("cards" if king.CONTRACTS[game].cards else "tricks", SEATS)
        self._choosers.append(chooser)
        self.match.chosen[chooser].append(game)
        self.match.score_deal(game, counts)

    def expected(self) -> Answers:
        if len(self._choosers) >= SEATS:
            return {"chooser": self._choosers[-SEATS]}
        return {"chooser": (self._choosers[-1] + 1) % SEATS} if self._choosers else {}

    def ruled_out(self) -> Conditions:
        still_open = {game for seat in range(SEATS) for game in self.match.choices(seat)}
        return {"game": tuple(game for game in king.CONTRACTS if game not in still_open)}

    def remarks(self) -> list[Remark]:
        penalties, trumps = zip(*map(self.match.choices_left, range(SEATS)), strict=True)
        return [Remark("penalties_left", penalties), Remark("trumps_left", trumps)]


class MacaKiziKeeper(Scorekeeper[maca_kizi.MacaKizi]):
    unscored = ("hold", "clean_first", "must_break")

    def ask(self) -> Iterator[Question]:
        yield from shares("hearts", maca_kizi.HEARTS.bit_count()).of_each(EACH)
        yield Question("queen", "seat", ANY_SEAT)

    def score(self, said: Said) -> None:
        hearts = iter(bits_of(maca_kizi.HEARTS))  # One costs as much as another, so any will do.
        won = [sum(islice(hearts, count)) for count in said.numbers("hearts", SEATS)]
        won[said.number("queen")] |= maca_kizi.QUEEN
        self.match.score_deal(won)


class UcBesSekizKeeper(Scorekeeper[uc_bes_sekiz.UcBesSekiz]):
    unscored = ("must_beat", "must_trump", "kitty_first")

    def __init__(self, match: uc_bes_sekiz.UcBesSekiz) -> None:
        super().__init__(match)
        self._targets: list[int] = []

    def ask(self) -> Iterator[Question]:
        each = self.match.sheet.sides
        yield from Question("target", "choice", uc_bes_sekiz.TARGETS[::-1]).of_each(each)
        yield from shares("tricks", sum(uc_bes_sekiz.TARGETS)).of_each(each)

    def score(self, said: Said) -> None:
        targets = said.numbers("target", self.match.seats)
        if len(set(targets)) < len(targets):
            raise IllegalMove("same_target", "one player needs 3 tricks, one 5 and one 8")
        self._targets = targets
        self.match.score_deal(targets, said.numbers("tricks", self.match.seats))

    def expected(self) -> Answers:
        """The deal passes on, so each has the target that the seat before them had."""
        order = uc_bes_sekiz.TARGETS
        return {f"target.{seat}": order[order.index(last) - 1] for seat, last in enumerate(self._targets)}
