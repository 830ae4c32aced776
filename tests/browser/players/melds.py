import re

ON_RACK = "[style*='z-index: 100'] > [data-piece]"


def held(visitor):
    """The pieces on the rack, as buttons."""
    return visitor.page.locator(ON_RACK)


def on_rack(visitor, piece):
    return visitor.spot(f"{ON_RACK}[data-piece='{piece}']")


def rack_game(visitor, rng):
    """Draw; lay whatever the sorted rack allows; throw."""
    page, view = visitor.page, visitor.view
    pressable = page.get_by_role("button", name=re.compile("^(Yine de at|Onayla|Seri aç|Per indir)"), disabled=False)
    if pressable.count():
        visitor.press(pressable.first)
    elif visitor.can_press("Geri topla"):  # The whole hand is staged, which cannot be confirmed.
        visitor.press("Geri topla")
        visitor.tap(on_rack(visitor, view["hand"][0]))
        visitor.press("At")
    elif (stock := page.get_by_role("button", name="Ortadan çek")).count():
        if visitor.drags(rng):
            visitor.drag(visitor.spot("[aria-label^='Ortadan çek']"), visitor.spot(".wood"))
        else:
            visitor.tap(visitor.spot("[aria-label^='Ortadan çek']"))
        stock.wait_for(state="detached")
        if "melds" in view:
            with page.expect_response("**/help/melds"):
                visitor.press("Seri diz")
    elif page.locator(".awaiting").count() and held(visitor).count() == len(view["hand"]):
        piece = rng.choice(view["hand"])
        if visitor.drags(rng):
            visitor.drag(on_rack(visitor, piece), visitor.spot(".awaiting"))
        else:
            visitor.tap(on_rack(visitor, piece))
            if visitor.can_press("At"):
                visitor.press("At")
    else:
        return False
    return True


PLAYERS = dict.fromkeys(("okey", "yuzbir", "ellibir", "anastra"), (rack_game, {"deals": 1}))
