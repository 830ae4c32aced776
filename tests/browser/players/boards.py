import re


def tavla(visitor, rng):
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
    if untouched and rng.random() < 0.5:
        end = next(branch["end"] for branch in seen["staging"][0] if branch["start"] == start)
        visitor.drag(visitor.spot(f"[data-point='{start}']"), visitor.spot(f"[data-point='{end}']"))
        if (ways := visitor.page.get_by_role("button", name=re.compile("kır(madan|arak)"))).count():
            visitor.press(ways.first)
    else:
        visitor.tap(visitor.spot(f"[data-point='{start}']"))
    return True


PLAYERS = {
    "tavla": (tavla, {"target": 1}),
}
