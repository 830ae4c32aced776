def pieces(visitor, within):
    """The faces of the pieces that can be touched inside these elements."""
    found = visitor.page.locator(within).locator("[data-piece]")
    return found.evaluate_all("found => found.map(piece => piece.dataset.piece)")


def press_any(visitor, name):
    """Press the first live button with this name, and say whether there was one."""
    buttons = visitor.page.get_by_role("button", name=name, disabled=False)
    if found := buttons.count() > 0:
        visitor.press(buttons.first)
    return found


def call(visitor, name):
    """Likewise, and again if it asks whether the player is sure."""
    if found := press_any(visitor, name):
        press_any(visitor, "emin misin?")
    return found
