"""Member lists as people really save them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kahvehane.salon.club.list_files import MOST_ROWS, MOST_UNPACKED_BYTES, sheets_of
from kahvehane.salon.club.list_layout import layout_of
from kahvehane.salon.refusals import Invalid
from tests.club.workbooks import cells_of, workbook

NAMES = ["İsmail Işık", "Ayşe Nur Çağlar", "Oğuz Şen"]
TABLE = [
    ["Kadıköy Briç Kulübü üye listesi"],
    [],
    ["Sıra", "ADI", "SOYADI", "Telefon"],
    [1, "İsmail", "Işık", 5321112233],
    [],
    [2, "Ayşe Nur", " Çağlar "],
    ["Sıra", "ADI", "SOYADI", "Telefon"],
    [3, "Oğuz", "Şen", "0 (216) 111 22 33"],
    ["", "Toplam", 3],
]


def written(rows, delimiter=";", end="\r\n"):
    return "".join(delimiter.join(map(str, row)) + end for row in rows)


def names_in(data, encoding="utf-8", columns=()):
    (grid,) = sheets_of(data, encoding).values()
    return [name for _, name in layout_of(grid, columns).names]


def refusal_of(data):
    with pytest.raises(Invalid) as refusal:
        sheets_of(data, "utf-8")
    return refusal.value


@pytest.mark.parametrize("delimiter", ";,\t|")
@pytest.mark.parametrize("end", ["\r\n", "\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_table_under_a_title_reads_the_same_however_it_was_saved(delimiter, end, encoding):
    assert names_in(written(TABLE, delimiter, end).encode(encoding)) == NAMES


@pytest.mark.parametrize(
    "text",
    [
        "İsmail Işık\nAyşe Nur Çağlar\nOğuz Şen",
        "İsmail Işık, Ayşe Nur Çağlar, Oğuz Şen",
        "1. İsmail Işık\n2) Ayşe  Nur\u00a0Çağlar\n\n• \u200eOğuz Şen\n",
        "Üyeler\nAd Soyad\nİsmail Işık\nAyşe Nur Çağlar\nOğuz Şen",
        "İsmail\tIşık\t0532\nAyşe Nur\tÇağlar\t\nOğuz\tŞen\t0533",
        "Kulüp üyeleri\n1;İsmail Işık;Moda\n2;Ayşe Nur Çağlar;Kadıköy\n3;Oğuz Şen;Moda",
        "Soyadı;Baba adı;Üyenin Adı\nIşık;Ali;İsmail\nÇağlar;Can;Ayşe Nur\nŞen;Ali;Oğuz",
        "Üye;Ad Soyad\n1;İsmail Işık\n2;Ayşe Nur Çağlar\n3;Oğuz Şen",
        'sep=;\nAdres;Full name\n"Moda, 3\nKadıköy";İsmail Işık\n"a, b, c";"Ayşe Nur Çağlar"\n;Oğuz Şen',
    ],
)
def test_names_are_found_with_a_heading_or_without(text):
    assert names_in(text.encode()) == NAMES


def test_nobody_is_taken_for_a_title_or_a_heading():
    assert names_in(b"Hasan Abi\nAli Veli;0532\nCan Er;0533") == ["Hasan Abi", "Ali Veli", "Can Er"]
    assert names_in(b"Adi Bey\nTotaro\nAda") == ["Adi Bey", "Totaro", "Ada"]
    assert names_in(b'Ali Veli\n"Baba Hasan\nCan Er') == ["Ali Veli", '"Baba Hasan', "Can Er"]


def test_a_stray_comma_cuts_no_name_short():
    assert names_in(b"Ali Veli\nEr, Can\nEce Su") == ["Ali Veli", "Er, Can", "Ece Su"]


def test_the_host_may_choose_other_columns_and_rows_keep_their_lines():
    layout = layout_of(sheets_of(written(TABLE).encode(), "utf-8")[""], [2, 1])
    assert layout.names == [(4, "Işık İsmail"), (6, "Çağlar Ayşe Nur"), (8, "Şen Oğuz")]
    assert layout.labels == dict(enumerate(TABLE[2]))
    assert layout.skipped[-1] == "Toplam · 3"


def test_an_encoding_that_cannot_be_told_is_refused_by_name_until_the_host_says_it():
    refusal = refusal_of(data := written(TABLE[2:]).replace("Sıra", "No").encode("windows-1254"))
    assert refusal.code == "unknown_encoding"
    assert all(part in str(refusal) for part in ("line 2", "utf-8", "windows-1254"))
    assert names_in(data, "windows-1254") == NAMES


def test_a_workbook_reads_as_its_csv_does():
    assert names_in(workbook({"Üyeler": cells_of(TABLE)})) == NAMES


def test_what_is_no_list_is_refused():
    whole = workbook({"Üyeler": cells_of(TABLE)})
    for data in (whole[: len(whole) // 2], b"\x89PNG\r\n\x1a\n\0\0"):
        assert refusal_of(data).code == "unreadable_list"


def test_a_small_file_that_would_grow_huge_is_refused():
    packed = workbook({"A": {"A1": "Ali"}}, padding=MOST_UNPACKED_BYTES)
    far_corners = (workbook({"A": {"A1": "Ali", corner: "Veli"}}) for corner in ("A999999", "BH999999", "XFD999999"))
    for data in (packed, *far_corners, b"\n" * (MOST_ROWS + 1), b"Ali," * MOST_ROWS, b";;;;;;;;;;;\n" * MOST_ROWS):
        assert refusal_of(data).code == "list_too_large"


@given(st.lists(st.lists(st.sampled_from(["", "Ad", "Soyad", "Üyeler", "Ali", "Can Er", "7", "Toplam"]), max_size=4)))
def test_every_row_is_either_a_name_or_shown_as_skipped(grid):
    layout, filled = layout_of(grid), [row for row in grid if any(row)]
    assert len(layout.names) + len(layout.skipped) == len(filled) or len(filled) == 1
