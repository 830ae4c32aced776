"""What players would tell the scorer of a deal that the engine has played. It reads the table, not the sheet."""

from collections import Counter

from kahvehane.games.matching.pisti import SCORING_CARDS
from kahvehane.games.melds.okey import kind_of_finish
from kahvehane.games.tricks.king import CONTRACTS
from kahvehane.games.tricks.maca_kizi import HEARTS, QUEEN


def each(name, answers):
    return {f"{name}.{index}": answer for index, answer in enumerate(answers)}


def koz_maca(state, _):
    return each("bid", map(state.bids.get, range(4))) | each("tricks", state.cards.taken)


def esli_koz_maca(state, lines):
    return koz_maca(state, lines) | {f"bid.{seat}": "blind" for seat in range(4) if state.blind[seat]}


def ihaleli(state, _):
    tricks = (sum(state.cards.taken[seat] for seat in side) for side in state.sheet.sides)
    bid = {"bidder": state.sheet.side_of(state.auction.bidder), "contract": state.auction.contract}
    return bid | each("tricks", tricks)


def king(state, _):
    said, contract = {"chooser": state.cards.first, "game": state.game}, CONTRACTS[state.game]
    counts = [contract.count(state.cards, seat) for seat in range(4)]
    if state.game == "rifki":
        return said | {"taker": counts.index(1)}
    return said | each("cards" if contract.cards else "tricks", counts)


def maca_kizi(state, _):
    won = state.cards.won
    queen = next(seat for seat in range(4) if won[seat] & QUEEN)
    return each("hearts", ((cards & HEARTS).bit_count() for cards in won)) | {"queen": queen}


def uc_bes_sekiz(state, _):
    return each("target", state.targets) | each("tricks", state.cards.taken)


def okey(state, _):
    racks = state.racks
    said = {"finisher": "nobody" if racks.finisher is None else racks.finisher}
    if racks.finisher is not None:
        finish = kind_of_finish(state.pieces, racks.hands[racks.finisher], racks.discards[-1][1], state.options)
        ways = zip(("pairs_finish", "okey_finish", "one_colour", "whole_run"), finish, strict=True)
        said |= {way: True for way, holds in ways if holds}
    if state.shown_by is not None:
        said["shown_by"] = state.shown_by
    if state.options["scoring"] != "duz":
        said["colour"] = racks.indicator[0]
    return said | {f"left.{rack['seat']}": rack["count"] for rack in state.counted_racks}


def _laid(state, wild_finish, left):
    finisher, wild = state.racks.finisher, state.pieces.wild
    ways = [opening and opening["way"] for opening in state.opened]
    said = {"finisher": "nobody" if finisher is None else finisher}
    if finisher is not None:
        said[wild_finish] = state.racks.discards[-1][1] == wild
        said["pairs_finish"] = ways[finisher] == "pairs"
        said["elden"] = state.just_opened and sum(map(bool, ways)) == 1
    for seat, hand in enumerate(state.racks.hands):
        if not said.get("elden") and (finisher is None or not state.are_allies(seat, finisher)):
            value = state.pieces.value(piece for piece in hand if piece != wild)
            said |= left(seat, value, hand.count(wild)) if ways[seat] else {f"left.{seat}": "unopened"}
            said[f"pairs_opener.{seat}"] = ways[seat] == "pairs"
    return {key: answer for key, answer in said.items() if answer is not False}


def ellibir(state, _):
    return _laid(state, "joker_finish", lambda seat, value, jokers: {f"left.{seat}": value + 25 * jokers})


def yuzbir(state, _):
    said = _laid(state, "okey_finish", lambda seat, value, okeys: {f"left.{seat}": value, f"okeys_left.{seat}": okeys})
    for charge in state.charges:
        key = f"{charge.code}.{charge.seat}"
        if charge.code == "taken_to_open":
            for_pairs = state.opened[(charge.seat + 1) % state.seats]["way"] == "pairs"
            said |= {key: charge.points // (20 if for_pairs else 10), f"taken_for_pairs.{charge.seat}": for_pairs}
        else:
            said[key] = charge.code == "opening_bonus" or said.get(key, 0) + 1
    return said


def pisti(state, _):
    said, sizes = {}, list(map(len, state.won))
    for code, _, cards in SCORING_CARDS:
        counts = [len(cards.intersection(heap)) for heap in state.won]
        said |= each(code, counts) if len(cards) > 1 else {code: counts.index(1)}
    said["most_cards"] = sizes.index(max(sizes)) if sizes.count(max(sizes)) == 1 else "nobody"
    for feat in ("pisti", "proven", "caught") if state.options["bluff"] else ["pisti"]:
        said |= each(feat, [0] * len(sizes))
    return said | Counter(f"{feat}.{side}" for side, feat in state.feats)


def tavla(state, lines):
    """A game ends with a last checker, a dropped double, or a concession."""
    moves = [line.partition(" ")[2] for line in lines]
    if moves[-1] == "cube drop":
        won = "dropped"
    elif conceded := [move.removeprefix("concede ") for move in moves[-2:] if move.startswith("concede")]:
        won = conceded[-1]
    else:
        loser = state.board[1 - state.mover]
        won = "oyun" if loser[0] else "katmerli" if state.options["katmerli"] and any(loser[19:]) else "mars"
    cube = {"cube": 2 ** moves.count("cube take")} if state.options["cube"] else {}
    return {"winner": state.mover, "won": won} | cube
