"""Bot accounts, which members make for their own programs."""

import secrets

from kahvehane.salon.accounts.nicknames import MAX_NICKNAME, clean_nickname, name_key
from kahvehane.salon.accounts.people import People
from kahvehane.salon.refusals import Conflict, Forbidden, Invalid, NotFound
from kahvehane.store.rows import Person

LABEL = "BOT "
"""It begins the nickname, so that it shows wherever a name does, however short that is cut."""
MOST_PROGRAMS = 10


async def token_for_program(people: People, maker: Person, name: str) -> tuple[Person, str]:
    """Give the token of a new bot account; or if the member has one of this name, in place of its old token."""
    if not maker.member or maker.maker:
        raise Forbidden("members_only", "only a member can have bot accounts")
    name = clean_nickname(name).removeprefix(LABEL)
    if len(LABEL + name) > MAX_NICKNAME:
        raise Invalid("bad_nickname", f"a bot's name has {MAX_NICKNAME - len(LABEL)} characters at most")
    own = await people.store.made_by(maker.id)
    if found := next((each for each in own if name_key(each.nickname) == name_key(LABEL + name)), None):
        await people.store.drop_tokens_of(found.id)
        await people.sessions.review(found.id)
    elif len(own) >= MOST_PROGRAMS:
        raise Conflict("too_many_bots", f"a member has {MOST_PROGRAMS} bot accounts at most")
    else:
        found = await people.add(Person(secrets.token_hex(8), LABEL + name, muted=maker.muted, maker=maker.id))
    return found, await people.token_for(Person(found.id, found.nickname, device=secrets.token_hex(16)))


async def own_program(people: People, maker: Person, program: str) -> Person:
    if (found := await people.find(program)).maker != maker.id:
        raise NotFound("unknown_person", "you have no such bot account")
    return found
