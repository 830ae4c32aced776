"""The HTTP calls about meeting: invitations, hiding, notifications and saved rules."""

from fastapi import Request

from kahvehane.protocol.requests import Wish
from kahvehane.protocol.social import Availability, Invitee, NamedSetup, PushRequest, SavedRules
from kahvehane.server.api.callers import Caller, TheSalon, TheTable
from kahvehane.server.middleware.routes import api_router, limited

router = api_router("/api")


@router.post("/tables/{code}/invitations")
@limited("heavy")
async def invite(body: Invitee, salon: TheSalon, table: TheTable, caller: Caller) -> None:
    await salon.social.invitations.invite(table.sitting, caller, body.person)


@router.put("/tables/{code}/invitations/mine")
async def answer_invitation(body: Wish, salon: TheSalon, table: TheTable, caller: Caller) -> None:
    await salon.social.invitations.answer(table.sitting, caller, body.wanted)


@router.get("/me/availability")
async def availability(salon: TheSalon, caller: Caller) -> Availability:
    return await salon.social.availability(caller)


@router.put("/me/hidden")
@limited("heavy")
async def hide(body: Wish, salon: TheSalon, caller: Caller) -> None:
    await salon.social.roster.hide(caller.id, body.wanted)


@router.put("/me/push")
@limited("heavy")
async def subscribe(body: PushRequest, salon: TheSalon, caller: Caller, request: Request) -> None:
    await salon.social.notifications.subscribe(caller, body, request.url.hostname or "localhost")


@router.delete("/me/push")
async def unsubscribe(salon: TheSalon, caller: Caller) -> None:
    await salon.social.notifications.unsubscribe(caller)


@router.get("/me/rules")
async def saved_rules(salon: TheSalon, caller: Caller) -> list[SavedRules]:
    return await salon.social.saved_rules.of(caller)


@router.put("/me/rules")
@limited("heavy")
async def save_rules(body: NamedSetup, salon: TheSalon, caller: Caller) -> list[SavedRules]:
    await salon.social.saved_rules.save(caller, body)
    return await saved_rules(salon, caller)


@router.delete("/me/rules")
async def forget_rules(game: str, name: str, salon: TheSalon, caller: Caller) -> list[SavedRules]:
    await salon.social.saved_rules.forget(caller, game, name)
    return await saved_rules(salon, caller)
