"""These games are encoded by their models."""

from kahvehane.lab.encodings.sketch import Scheme

SCHEMES: dict[str, Scheme] = {}
