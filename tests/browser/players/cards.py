def play_card(visitor, rng, taps=2):
    cards = visitor.page.locator(".playable [data-piece], .chosen [data-piece]")
    faces = cards.evaluate_all("cards => cards.map(card => card.dataset.piece)")
    if not faces or (taps == 2 and len(visitor.view["hand"]) == 1):  # The last card of a trick game plays itself.
        return False
    card = rng.choice(faces)
    if visitor.drags(rng):
        visitor.drag(visitor.card(card), visitor.spot("[data-stage]", down=0.4))
    else:
        for _ in range(taps if visitor.touch else 1):
            visitor.tap(visitor.card(card))
    return True
