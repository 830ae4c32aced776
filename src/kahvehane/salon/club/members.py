"""The club's member list: names that are kept for their owners, each with a link by which it is claimed.

A listed name is no account until it is claimed, so nothing about it expires.
"""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from textwrap import shorten

from kahvehane.protocol import club as wire
from kahvehane.salon.accounts.nicknames import MAX_NICKNAME, clean_nickname, name_key
from kahvehane.salon.accounts.people import Login, People, as_refusals, bad_link, check_not_program
from kahvehane.salon.club.list_files import sheets_of
from kahvehane.salon.club.list_layout import Layout, layout_of
from kahvehane.salon.refusals import Conflict, Invalid
from kahvehane.salon.spreadsheets import as_text, excel_csv
from kahvehane.store.members import ListedName, MemberStore
from kahvehane.store.rows import Person

MOST_MEMBERS = 2000
MOST_SKIPPED_SHOWN = 50
MOST_SHOWN = 100
"""Characters of a cell or a skipped row."""


class MemberList:
    def __init__(self, store: MemberStore, people: People, date: Callable[[], float]) -> None:
        self._store, self._people, self._date = store, people, date
        self._reading = asyncio.Lock()  # A workbook's reader may take half a gigabyte.

    async def desk(self) -> wire.ClubDesk:
        members = [
            wire.ListedMember(id=each.id, name=each.name, path=_path(each), person=each.person)
            for each in await self._store.everyone()
        ]
        return wire.ClubDesk(link=await self._people.club_link(), members=members)

    async def links_as_csv(self, origin: str) -> bytes:
        """The links that have not been used, for a mail merge."""
        waiting = ((each.name, path) for each in await self._store.everyone() if (path := _path(each)))
        return excel_csv([("Ad Soyad", "Link"), *((as_text(name), origin + path) for name, path in waiting)])

    async def preview(self, file: bytes, reading: wire.ListReading) -> wire.ListPreview:
        """What a file holds, and what would become of each name. Nothing is changed."""
        async with self._reading:
            sheets, sheet, layout = await asyncio.to_thread(_read, file, reading)
        checked = await self._check([name[:MOST_SHOWN] for _, name in layout.names])
        return wire.ListPreview(
            sheets=sheets,
            sheet=sheet,
            columns=[
                wire.ListColumn(number=number, label=label[:MOST_SHOWN], chosen=number in layout.columns)
                for number, label in layout.labels.items()
            ],
            rows=[wire.ListRow(line=line, **each) for (line, _), each in zip(layout.names, checked, strict=True)],
            skipped=[shorten(row, MOST_SHOWN, placeholder="…") for row in layout.skipped[:MOST_SKIPPED_SHOWN]],
        )

    async def add(self, names: Sequence[str]) -> list[wire.CheckedName]:
        """List the names that are `new`. A name that is on the list keeps its link, so a second time does no harm."""
        checked = await self._check(names)
        new = [each["name"] for each in checked if each["fate"] == "new"]
        if new and len(new) + len(await self._store.everyone()) > MOST_MEMBERS:
            raise _too_many()
        await self._store.add(
            [ListedName(secrets.token_hex(8), name, name_key(name), secrets.token_urlsafe(18)) for name in new]
        )
        return checked

    async def remove(self, member: str) -> None:
        """Its link is void and its name free. An account that has claimed it is untouched."""
        await self._store.remove(member)

    async def look(self, link: str, visitor: Person | None) -> wire.NameOffer:
        """Whose name a link is for. This does not use it up."""
        listed = await self._find(link)
        is_own = visitor is not None and listed.person == visitor.id
        return wire.NameOffer(name=listed.name, state="yours" if is_own else "claimed" if listed.person else "open")

    async def claim(self, link: str, password: str, device: str, account: Person | None) -> Login | None:
        """Give the name to an account, or else to a new one, whatever the door. A member needs no password or token."""
        if (listed := await self._find(link)).person:
            raise Conflict("name_claimed", "that name has been claimed; sign in with it and its password")
        if account:
            check_not_program(account)
            if await self._store.of_person(account.id):
                raise Conflict("has_listed_name", "this account has claimed another name on the list")
        person = replace(account, nickname=listed.name) if account else await self._people.newcomer(listed.name, device)
        password_hash = None if person.member else await self._people.passwords.hash(password)
        with as_refusals():
            await self._people.free_if_unreachable(listed.name)
            await self._store.claim(listed, person, password_hash, self._date(), is_new=account is None)
        if password_hash is None:
            return None
        await self._people.sessions.review(person.id)
        return await self._people.let_in(replace(person, member=True), password_hash)

    async def _find(self, link: str) -> ListedName:
        if (listed := await self._store.by_secret(link)) is None:
            raise bad_link()
        return listed

    async def _check(self, names: Sequence[str]) -> list[wire.CheckedName]:
        checked = list(map(_as_nickname, names))
        keys = [name_key(each["name"]) for each in checked]
        known: dict[str, wire.NameFate] = dict.fromkeys(await self._store.in_use(keys, self._date()), "taken")
        known |= {each.name_key: "listed" for each in await self._store.everyone()}
        for each, key in zip(checked, keys, strict=True):
            if each["fate"] == "new":
                each["fate"], known[key] = known.get(key, "new"), "repeated"
        return checked


def _path(listed: ListedName) -> str | None:
    return None if listed.person else f"/claim/{listed.secret}"


def _too_many() -> Invalid:
    return Invalid("too_many_members", f"a member list has {MOST_MEMBERS} names at most")


def _as_nickname(name: str) -> wire.CheckedName:
    try:
        nickname = clean_nickname(name)
    except Invalid:
        shown = name.encode(errors="replace").decode()
        return wire.CheckedName(name=shown, fate="too_long" if len(name) > MAX_NICKNAME else "unfit")
    is_garbled = "\N{REPLACEMENT CHARACTER}" in nickname or not any(map(str.isalpha, nickname))
    return wire.CheckedName(name=nickname, fate="unfit" if is_garbled else "new")


def _read(file: bytes, reading: wire.ListReading) -> tuple[list[str], int, Layout]:
    """The names of the sheets that hold anything, which of them is read, and its layout."""
    read = {name: layout_of(grid, reading.columns) for name, grid in sheets_of(file, reading.encoding).items()}
    if not (sheets := [name for name, layout in read.items() if layout.has_rows]):
        raise Invalid("empty_list", "that list has no names in it")
    layouts = [read[name] for name in sheets]
    likeliest = max(range(len(layouts)), key=lambda sheet: (layouts[sheet].headed, len(layouts[sheet].names)))
    if (sheet := likeliest if reading.sheet is None else reading.sheet) >= len(layouts):
        raise Invalid("malformed", f"sheet: that file has {len(layouts)}, counted from 0")
    if len(layouts[sheet].names) > MOST_MEMBERS:
        raise _too_many()
    return sheets, sheet, layouts[sheet]
