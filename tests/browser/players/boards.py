import re

from tests.browser.players.screen import pieces, press_any


def tavla(visitor, rng):
    answers = visitor.page.get_by_role("button", name=re.compile("^(Küpü al|Pas)"), disabled=False)
    if answers.count():
        visitor.press(answers.last)
        return True
    main = visitor.page.locator("button.main:enabled")
    if main.count():
        visitor.press(main)
        return True
    points = visitor.page.locator("[data-point][aria-disabled=false]")
    starts = points.evaluate_all("points => points.map(point => Number(point.dataset.point))")
    if not starts:
        return False
    start, seen = max(starts), visitor.frames[-1]
    untouched = not visitor.can_press("Geri al") and not seen["view"]["race"]
    if untouched and visitor.drags(rng):
        end = next(branch["end"] for branch in seen["staging"][0] if branch["start"] == start)
        visitor.drag(visitor.spot(f"[data-point='{start}']"), visitor.spot(f"[data-point='{end}']"))
        if (ways := visitor.page.get_by_role("button", name=re.compile("kır(madan|arak)"))).count():
            visitor.press(ways.first)
    else:
        visitor.tap(visitor.spot(f"[data-point='{start}']"))
    return True


def domino(visitor, rng):
    if press_any(visitor, re.compile(" koy$|^Çek")):
        return True
    if tiles := pieces(visitor, ".playable"):
        start = visitor.spot(f"[data-piece='{rng.choice(tiles)}']")
        visitor.drag(start, visitor.spot("[data-stage]", down=0.4)) if visitor.drags(rng) else visitor.tap(start)
    return bool(tiles)


def dokuz_tas(visitor, rng):
    live = visitor.page.locator("[data-point][aria-disabled=false]").count()
    if not live or not visitor.view["legal"]:
        return False
    verb, *points = rng.choice(visitor.view["legal"]).split()
    spots = [visitor.spot(f"[data-point='{point}']") for point in points]
    if verb == "move" and visitor.drags(rng):
        visitor.drag(*spots)
    else:
        for spot in spots * (2 if verb != "move" and visitor.touch else 1):
            visitor.tap(spot)
    return True


PLAYERS = {
    "tavla": (tavla, {"target": 1}),
    "domino": (domino, {"target": 1}),
    "dokuz_tas": (dokuz_tas, {"quiet_limit": 6}),
}
