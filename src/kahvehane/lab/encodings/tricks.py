"""The trick games in numbers."""

from kahvehane.lab.encodings.sketch import Scheme

SCHEMES: dict[str, Scheme] = {}
