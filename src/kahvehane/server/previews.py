"""What a chat app shows of a pasted link: Open Graph tags with the salon, the game and a picture, and no person."""

from contextlib import suppress
from html import escape
from time import monotonic

from fastapi import Request

from kahvehane.engine.game import Game
from kahvehane.protocol.people import ClubInfo
from kahvehane.salon.refusals import NotFound
from kahvehane.server.assembly import Salon
from kahvehane.server.middleware.sources import source_of
from kahvehane.server.problems import EXPECTED

PICTURE_SIZE = (800, 420)
SALON_PICTURE = "salon"
ABOUT_THE_SALON = "Okey, batak, pişti, tavla ve kahvenin öteki oyunları. Tarayıcıda, üyeliksiz."
ABOUT_A_TABLE = "Masa kuruldu, çaylar söylendi. Dokun, adını yaz, otur."
ABOUT_A_CLAIM = "Adın üye listesinde. Dokun, parolanı seç, gel."


async def game_behind(request: Request) -> Game | None:
    """The game that a page's address names, or that its table or event plays. The page opens without it too."""
    salon: Salon = request.state.salon
    named = request.path_params
    if "code" not in named and "event" not in named:
        return salon.tables.games.get(named.get("game", ""))
    # The answer tells a right code from a wrong one, so guesses count here as they do in the API.
    wrong_codes, source = request.state.limits.wrong_codes, source_of(request)
    with suppress(*EXPECTED):
        wrong_codes.check(source, monotonic())
        try:
            if "event" in named:
                return salon.tables.games[(await salon.events.repository.find(named["event"])).rules.game]
            return (await salon.tables.find(named["code"])).sitting.match.game
        except NotFound:
            wrong_codes.charge(source, monotonic())
    return None


async def club_behind(request: Request) -> ClubInfo | None:
    """None while the database is away, since the page opens without it too."""
    salon: Salon = request.state.salon
    with suppress(*EXPECTED):
        return await salon.club.info()
    return None


def head_tags(request: Request, club: ClubInfo | None, game: Game | None, picture: str) -> str:
    """The page's title and its preview. The address of the picture must be a whole one."""
    salon, notice = (club and club["name"]) or "Kahvehane", club and " ".join(club["notice"].split())
    about = ABOUT_A_CLAIM if request.url.path.startswith("/claim/") else notice or ABOUT_THE_SALON
    at_table = game and request.url.path.startswith("/t/")
    kind = " masası" if at_table else " turnuvası" if "event" in request.path_params else ""
    tags = {
        "type": "website",
        "site_name": salon,
        "locale": "tr_TR",
        "title": f"{game.name}{kind} · {salon}" if game else salon,
        "description": ABOUT_A_TABLE if at_table else about,
        "image": f"{request.base_url}previews/{picture}.jpg",
        "image:width": str(PICTURE_SIZE[0]),
        "image:height": str(PICTURE_SIZE[1]),
    }
    preview = (f'<meta property="og:{name}" content="{escape(content)}">' for name, content in tags.items())
    return f"<title>{escape(salon)}</title>{''.join(preview)}"
