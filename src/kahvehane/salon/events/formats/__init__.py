"""The formats of an event, a module each."""

from kahvehane.protocol.events import FormatName
from kahvehane.salon.events.formats.contract import Format
from kahvehane.salon.events.formats.duplicate import Duplicate
from kahvehane.salon.events.formats.knockout import Knockout
from kahvehane.salon.events.formats.league import League
from kahvehane.salon.events.formats.swiss import Swiss
from kahvehane.salon.events.model import Event

FORMATS: dict[FormatName, Format] = {
    "knockout": Knockout(),
    "swiss": Swiss(),
    "league": League(),
    "duplicate": Duplicate(),
}


def format_of(event: Event) -> Format:
    return FORMATS[event.rules.format]
