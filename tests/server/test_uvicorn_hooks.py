"""The transport overrides and reads parts of uvicorn that no release promises to keep. Run this before raising its cap.

An override that uvicorn has stopped calling would fail in silence, and take a limit with it.
"""

import ast
import inspect

import pytest

from kahvehane.server.transport.connections import GuardedHttp, GuardedSocket
from kahvehane.server.transport.direct import DirectSocket
from kahvehane.server.transport.running import Server

CALLED_BY_OTHERS = {
    "__init__",
    *("connection_made", "data_received", "connection_lost", "pause_writing", "resume_writing"),  # asyncio
    *("on_body", "on_message_complete"),  # httptools
}


def uses(classes, is_owner):
    """The attributes that these classes' code takes of such an object, each with whether it assigns to it."""
    nodes = [node for each in classes for node in ast.walk(ast.parse(inspect.getsource(each)))]
    found = [node for node in nodes if isinstance(node, ast.Attribute) and is_owner(ast.unparse(node.value))]
    return {(node.attr, isinstance(node.ctx, ast.Store)) for node in found}


def lost_hooks(ours):
    own = [each for each in ours.__mro__ if not each.__module__.startswith(("uvicorn", "asyncio", "builtins"))]
    theirs = [each for each in ours.__mro__ if each.__module__.startswith("uvicorn")]
    their_uses, declared = uses(theirs, "self".__eq__), {name for each in own for name in vars(each)}
    defined = {name for each in theirs for name in vars(each)}
    called = {name for name, _ in their_uses} | CALLED_BY_OTHERS
    overridden = {name for name, _ in uses(own, "super()".__eq__)}
    borrowed = {name for name, _ in uses(own, "self".__eq__) if name not in declared and not name.startswith("_")}
    assert overridden
    return (overridden - (defined & called)) | (borrowed - defined - {name for name, assigns in their_uses if assigns})


@pytest.mark.parametrize("ours", [GuardedHttp, GuardedSocket, DirectSocket, Server])
def test_uvicorn_still_has_and_calls_all_that_the_transport_relies_on(ours):
    assert lost_hooks(ours) == set()


class Stale(GuardedSocket):
    def handle_knock(self):
        super().handle_knock()
        return self.knocks


def test_a_hook_or_an_attribute_that_is_gone_is_noticed():
    assert lost_hooks(Stale) == {"handle_knock", "knocks"}
