"""Conditions and expressions that the queries of several stores share."""

from kahvehane.store.schema import matches, people

NOT_DELETED = people.c.name_key.is_not(None)
IN_PLAY = matches.c.started_at.is_not(None) & matches.c.finished_at.is_(None)
EVENT_CODE = matches.c.policy["event"].as_string()
"""The code of a match's event, or null."""
ENDING = matches.c.result["ending"].as_string()
