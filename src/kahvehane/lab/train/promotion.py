"""The trial that new weights must win in the arena before they replace the shipped ones."""

from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path

from kahvehane.bots import course_of
from kahvehane.bots.nets.network import provenance_of
from kahvehane.lab.arena import Contest, Estimate, Round

EFFORT = 0.1
FEWEST_DEALS = 100
"""The interval of a smaller trial cannot be trusted."""
FIRST_LOOK = 20
"""From so many deals on, a trial stops as soon as it is clearly lost. It never stops early for a win."""


def contest_for(game: str, weights: Path, seed: int) -> Contest:
    """The usta with these weights against the usta with the shipped ones."""
    return Contest(game, str(weights), "usta", effort=EFFORT, seed=seed)


def lead_in(rounds: Iterable[Round]) -> tuple[Estimate, int]:
    """The lead, and the number of deals that it took."""
    leads: list[float] = []
    for each in rounds:
        leads.append(each.lead)
        if len(leads) % FIRST_LOOK == 0 and Estimate.of(leads).high < 0:
            break
    return Estimate.of(leads), len(leads)


def promote(game: str, weights: Path, lead: Estimate, deals: int) -> bool:
    """Ship these weights if they have won, and say whether they had."""
    if lead.low <= 0 or deals < FEWEST_DEALS:
        return False
    network, provenance = course_of(game).network, provenance_of(weights)
    provenance["runs"][-1]["trial"] = {"deals": deals, "effort": EFFORT, "lead": asdict(lead)}
    network.write(network.file, network.read(weights), provenance)
    return True
