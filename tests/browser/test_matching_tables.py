import re

from playwright.sync_api import expect

from tests.games.test_blof import blof, throw
from tests.games.test_dost_kazigi import kazik
from tests.games.test_otuzbir import HIGH, LOW, MIDDLE, deal_again, knocked, otuzbir
from tests.games.test_pis_yedili import DULL, down_to_two, yedili
from tests.games.test_pisti import lone_card
from tests.support.matches import play
from tests.support.server import eventually


def test_a_penalty_pile_of_dost_kazigi_shows_its_run_and_its_sum(seated_at):
    ayse = seated_at(kazik("7H | | | | 7S 7D 2C 4C"))
    ayse.tap(ayse.card("7H"))
    expect(ayse.page.get_by_role("img", name="Can: cezası 21")).to_have_text("3 / 21")


def test_a_drawn_card_that_does_not_fit_passes_by_itself_and_a_jack_asks_for_its_suit(seated_at):
    ayse = seated_at(yedili(f"{DULL} | 5S | 5C | 9D JD"))
    ayse.tap(ayse.card(ayse.look()["hand"][0]))
    expect(ayse.page.get_by_role("alert")).to_have_text("Ne rengi tutuyor ne sayısı")
    ayse.press("Çek")
    eventually(lambda: ayse.look()["turn"] == [1])
    ayse.others_play(1, "play 5S")
    ayse.press("Çek")
    ayse.page.wait_for_selector(".playable [data-piece=JD]")
    expect(ayse.button("Pas")).to_be_visible()
    ayse.tap(ayse.card("JD"))
    ayse.press("kupa")
    eventually(lambda: ayse.look()["suit"] == "H")


def test_a_jack_chosen_before_my_turn_asks_for_its_suit_when_the_turn_comes(seated_at):
    ayse = seated_at(play(yedili("5D JD | 5S | 5C"), "play 5D"))
    ayse.tap(ayse.card("JD"))
    ayse.others_play(1, "play 5S")
    ayse.press("kupa")
    assert eventually(lambda: ayse.look()["discards"][3:]) == ["JD"]


def test_tek_is_called_only_by_its_button_and_anew_for_each_card(seated_at):
    ayse = seated_at(down_to_two("5H 9C", stock="JD"))
    ayse.press("Tek!")
    for _ in range(2):
        ayse.tap(ayse.card("5H"))
    eventually(lambda: ayse.look()["turn"] == [1])
    assert ayse.look()["events"][-1]["tek"] == "called"
    ayse.others_play(1, "play 3H")
    ayse.press("Çek")
    ayse.page.wait_for_selector(".playable [data-piece=JD]")
    ayse.tap(ayse.card("JD"))
    ayse.press("kupa")
    expect(ayse.page.get_by_role("region", name="Ayşe")).to_contain_text("Tek demedi")


def test_a_card_of_pisti_goes_face_down_by_its_button_which_is_off_again_for_the_next(seated_at):
    ayse = seated_at(lone_card("7C", "8D 9D", answerer="6C 4C"))
    ayse.press("Kapalı at")
    ayse.tap(ayse.card("8D"))
    assert eventually(lambda: ayse.look(1)["legal"]) == ["believe", "check"]
    ayse.others_play(1, "believe")
    ayse.others_play(1, "play 6C")
    expect(ayse.button("Kapalı at")).to_have_attribute("aria-pressed", "false")


def hoarding():
    """Seat 0 has been caught bluffing on three big piles, and may now challenge on a fourth."""
    match = blof("AS AH AD AC")

    def lie(count):
        hand = match.view(match.turn[0])["hand"]
        throw(match, " ".join([card for card in hand if card[0] != "A"][:count]), "A")

    lie(1)
    play(match, "challenge")
    for _ in range(3):
        for count in (3, 3, 3, 1):
            lie(count)
        play(match, "challenge")
    for _ in range(3):
        lie(1)
    return match


def test_any_card_of_a_blof_hand_of_forty_can_be_picked_on_a_small_phone(seated_at):
    match = hoarding()
    ayse = seated_at(match, (360, 600))
    hand = match.view(0)["hand"]
    expect(ayse.button("Blöf!")).to_be_enabled()
    reached = ayse.page.locator("[data-piece]").evaluate_all(
        """cards => cards.filter(card => {
            const { x, y, width, height } = card.getBoundingClientRect();
            return card.contains(document.elementFromPoint(x + width * 0.3, y + height * 0.3));
        }).length"""
    )
    assert reached == len(hand) >= 40
    for card in hand[:5]:
        ayse.tap(ayse.card(card))
    expect(ayse.page.get_by_role("alert")).to_have_text("En çok dört kâğıt atılır")
    ayse.press("At: 4 as")
    assert eventually(lambda: ayse.look()["pile"]["turns"][3:])[0]["cards"] == hand[:4]


def test_a_verdict_of_blof_shows_the_claim_the_cards_and_who_pays(seated_at):
    match = blof("AS AH 2D")
    throw(match, "AS 2D", "A")
    ayse = seated_at(match)
    ayse.others_play(1, "challenge")
    verdict = ayse.page.get_by_role("status").filter(has_text="Blöfmüş!")
    expect(verdict).to_contain_text(re.compile("“2 as”.*2 kâğıdı Ayşe aldı", re.DOTALL))
    expect(verdict.get_by_role("img", name="karo 2")).to_be_visible()


def test_at_31_a_card_waits_for_the_draw_and_the_showdown_marks_who_pays(seated_at):
    ayse = seated_at(otuzbir(LOW, HIGH))
    ayse.tap(ayse.card(LOW.split()[0]))
    expect(ayse.page.get_by_role("alert")).to_have_text("Önce çek ya da yerden al")
    ayse.press("Açın!")
    ayse.press("Açın! emin misin?")
    eventually(lambda: ayse.look()["turn"] == [1])
    ayse.others_play(1, "pass")
    expect(ayse.page.locator(".seat strong")).to_have_text(["−1"])


def test_at_31_a_player_who_is_out_watches_five_others(seated_at):
    others = (MIDDLE, HIGH, "5S 6S 7D", "5H 6H 7C", "5D 6D 7H")
    ayse = seated_at(deal_again(knocked(otuzbir(LOW, *others, lives=1)), "", *others))
    expect(ayse.page.get_by_text("Elendin; izliyorsun")).to_be_visible()
    ayse.others_play(2, "knock")
    expect(ayse.page.get_by_text("Deniz açtırdı")).to_be_visible()
    expect(ayse.page.locator("[data-piece]")).to_have_count(0)
