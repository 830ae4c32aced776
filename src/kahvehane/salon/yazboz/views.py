"""What people are told of a score sheet, and of one that they are about to open."""

from collections.abc import Sequence

from kahvehane.engine.options import Option
from kahvehane.engine.plain_numbers import PlainKeeper
from kahvehane.protocol import yazboz as wire
from kahvehane.salon.yazboz.model import Rules, Yazboz
from kahvehane.salon.yazboz.writing import Games, Totals, keeper_of


def outline(rules: Rules, games: Games) -> wire.YazbozOutline:
    keeper = keeper_of(rules, games)
    plain = isinstance(keeper, PlainKeeper)

    def bears_on_sheet(option: Option) -> bool:
        if not plain:
            return option.name not in keeper.unscored
        if option.seats and rules.seats not in option.seats:
            return False
        # Plain numbers depend only on the columns, on what they start from, and on which way is up.
        values = (*option.values, *option.usual)
        blanks = (keeper_of(rules.but(options=rules.options | {option.name: each}), games).match for each in values)
        return len({(match.sheet, match.lowest_wins) for match in blanks}) > 1

    options = games[rules.game].options if rules.game else ()
    sides = list(map(list, keeper.match.sheet.sides))
    return wire.YazbozOutline(sides=sides, plain=plain, bearing=[each.name for each in options if bears_on_sheet(each)])


def info(
    yazboz: Yazboz,
    totals: Totals,
    version: int,
    names: Sequence[str],
    event: wire.YazbozEvent | None,
    writes: bool,
    games: Games,
) -> wire.YazbozInfo:
    (keeper, fault), rules = totals, yazboz.rules
    match = keeper.match
    return wire.YazbozInfo(
        code=yazboz.code,
        version=version,
        game=rules.game,
        seats=rules.seats,
        options=rules.options,
        bearing=outline(rules, games)["bearing"],
        lowest_wins=match.lowest_wins,
        names=list(names),
        form=keeper.questions,
        deals=[
            wire.WrittenDeal(ticket=deal.ticket, answers=deal.answers, corrected=deal.corrected)
            for deal in yazboz.deals
        ],
        sheet=match.sheet,
        fault=fault.code if fault else None,
        winners=None if match.winners is None else list(match.winners),
        remarks=keeper.remarks() if match.winners is None else [],
        expected=dict(keeper.expected()),
        ruled_out={key: list(values) for key, values in keeper.ruled_out().items()},
        event=event,
        key=yazboz.key if writes else None,
    )
