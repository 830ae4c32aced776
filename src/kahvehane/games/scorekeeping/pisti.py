"""Pişti, as it is told to a scorer: each side counts what is in its heap, and its piştis."""

from collections import Counter
from collections.abc import Iterator

from kahvehane.engine.cards import PACK
from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.scorekeeping import NOBODY, Question, Remark, Said, Scorekeeper, shares
from kahvehane.games.matching.pisti import SCORING_CARDS, STAKES, TABLE, Pisti

MOST_OF_A_KIND = 19
MOST_PISTIS = (len(PACK) - TABLE - 1) // 2
"""Each takes two cards, and the first capture is never one."""


class PistiKeeper(Scorekeeper[Pisti]):
    unscored = ("last_pisti",)

    def ask(self) -> Iterator[Question]:
        sides = self.match.sheet.sides
        any_side = tuple(range(len(sides)))
        for code, _, cards in SCORING_CARDS:
            yield from shares(code, len(cards)).of_each(sides) if len(cards) > 1 else [Question(code, "side", any_side)]
        yield Question("most_cards", "side", (*any_side, NOBODY))
        for feat in STAKES if self.match.options["bluff"] else ["pisti"]:
            yield from Question(feat, "number", high=MOST_OF_A_KIND).of_each(sides)
            yield from Question(f"jack_{feat}", "number", high=4, default=0).of_each(sides)

    def score(self, said: Said) -> None:
        counts = [Counter[str]() for _ in self.match.sheet.sides]
        for key, answer in said.items():
            name, _, side = key.partition(".")
            if side:
                counts[int(side)][name] = said.number(key)
            elif answer != NOBODY:
                counts[said.number(key)][name] = 1
        # A claim that is believed may have been made with any card, but the jack under it was real.
        jacks_in_a_pisti = 1 if self.match.options["bluff"] else 2
        if any(jacks_in_a_pisti * own["jack_pisti"] + 2 * own["jack_proven"] > own["jacks"] for own in counts):
            raise IllegalMove("too_few_jacks", "a side has more piştis of jacks than its jacks allow")
        if sum(own[feat] + own[f"jack_{feat}"] for own in counts for feat in STAKES) > MOST_PISTIS:
            raise IllegalMove("too_many_pistis", f"a pack has cards for {MOST_PISTIS} piştis at most")
        self.match.score_deal(counts)

    def remarks(self) -> list[Remark]:
        return [Remark("deciding")] if self.match.deciding else []
