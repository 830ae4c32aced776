"""The desk's panel of backups and the disk."""

import re
import sys

from playwright.sync_api import expect

from tests.browser.visitor import PHONE
from tests.support.server import Guest, Server

NEARLY_FULL = """
import shutil, types
shutil.disk_usage = lambda _: types.SimpleNamespace(free=640_000_000)
if __name__ == "__main__":
    from kahvehane.cli import app
    app()
"""


def test_a_host_is_warned_of_the_disk_and_downloads_a_backup_for_their_password(visit, tmp_path):
    with Server(tmp_path, command=(sys.executable, "-c", NEARLY_FULL)) as salon:
        link = re.search(r"/reset/(\S+)", salon.command("admin", "Kahveci"))[1]
        token = Guest(salon, None).ok("POST", "/api/resets", link=link, password="demli bir çay")["token"]
        host = visit(f"{salon.url}/desk", PHONE, token=token)
        expect(host.page.get_by_role("alert").filter(has_text="Disk dolmak üzere")).to_be_visible()
        expect(host.page.get_by_role("definition")).to_have_text(
            [re.compile(r"20\d\d"), "640 MB", re.compile("MB"), re.compile(r"^\d")]
        )
        host.audit("upkeep")
        host.press("Yedeği indir")
        dialog = host.page.get_by_role("dialog")
        dialog.get_by_label("Parolan", exact=True).fill("yanlış parola")
        host.audit("download")
        host.press(dialog.get_by_role("button", name="Yedeği indir"))
        expect(host.page.get_by_text("parola yanlış")).to_be_visible()
        dialog.get_by_label("Parolan", exact=True).fill("demli bir çay")
        with host.page.expect_download() as download:
            host.press(dialog.get_by_role("button", name="Yedeği indir"))
        assert download.value.path().read_bytes().startswith(b"SQLite format 3")
        expect(dialog).to_have_count(0)
