"""A host makes the salon their club's, and a member comes by their link."""

from playwright.sync_api import expect

from kahvehane.salon.club.list_files import MOST_BYTES
from tests.server.test_people import PASSWORD, make_host
from tests.server.test_previews import preview
from tests.support.server import Guest

NAME, NOTICE = 'Moda <Briç> & "Tavla"', "Cumartesi 14.00\n<b>Turnuva</b> var"
LIST = "Üye listesi\r\n\r\nAdı;Soyadı;Tel\r\nİsmail;Işık;1\r\nOğuz;Şen;2\r\nİSMAİL;IŞIK;3\r\n"


def test_a_club_leads_the_front_page_and_its_members_claim_their_names(visit, own_salon):
    desk, crawler = make_host(own_salon), Guest(own_salon, None)
    host = visit(f"{own_salon.url}/club", token=desk.token)
    host.page.get_by_label("Kahvenin adı").fill(NAME)
    host.page.get_by_label("Duyuru").fill(NOTICE)
    host.press("Kaydet")
    host.press("Oyun ekle")
    host.page.get_by_label("Oyun", exact=True).select_option("tavla")
    host.press(host.page.get_by_role("radio", name="Çırak"))
    host.press(host.page.get_by_role("dialog").get_by_role("button", name="Kaydet"))
    expect(host.button("Değiştir: Tavla")).to_be_visible()

    file = {"name": "uyeler.csv", "mimeType": "text/csv", "buffer": LIST.encode("windows-1254")}
    host.page.locator("input[type=file]").set_input_files(file)
    expect(host.page.get_by_text("Dosya UTF-8 değil")).to_be_visible()
    host.press(host.page.get_by_role("button", name="Türkçe Excel"))
    host.page.get_by_label("6. satır").fill("İsmail Işık (küçük)")
    host.audit("preview")
    host.press("3 kişiyi ekle")
    host.press("Bağlantısı: İsmail Işık")
    link = host.page.get_by_role("dialog").get_by_label("Bağlantısı").input_value()

    tags, page = preview(crawler, link)
    assert tags["title"] == "Moda &lt;Briç&gt; &amp; &quot;Tavla&quot;"
    assert "İsmail" not in page
    assert preview(crawler, "/")[0]["description"] == "Cumartesi 14.00 &lt;b&gt;Turnuva&lt;/b&gt; var"
    assert crawler.http.post("/api/desk/members/preview", content=LIST).status_code == 401
    huge = desk.http.post("/api/desk/members/preview", content=b"a" * (MOST_BYTES + 1))
    assert huge.json()["error"] == "list_too_large"

    ismail = visit(link)
    ismail.page.get_by_label("Parola").fill(PASSWORD)
    ismail.press("Adımı al")
    expect(ismail.page.get_by_role("link", name="İsmail Işık")).to_be_visible()
    expect(ismail.page).to_have_title(NAME)
    expect(ismail.page.get_by_text("<b>Turnuva</b> var")).to_be_visible()
    ismail.audit("front")
    ismail.press(ismail.page.get_by_role("button", name="Botlarla oyna").first)
    ismail.page.wait_for_url("**/t/*")
    table = desk.look(f"/api/tables/{ismail.page.url[-8:]}")
    assert (table["view"]["game"], table["table"]["bots"]) == ("tavla", "cirak")
