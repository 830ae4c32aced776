"""The games of runs and groups all have models."""

from kahvehane.lab.encodings.sketch import Scheme

SCHEMES: dict[str, Scheme] = {}
