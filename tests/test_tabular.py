import io

import openpyxl
import pytest

from buckstop.errors import BuckstopError
from buckstop.tabular import Numeric, read_sheets

ROWS = [["MPN", "DCR (mΩ)", "Note"], ["FAKEL-1", "2,5", "low, 25 °C; µ"], ["FAKEL-2", "3,5", "x"]]


def workbook(rows, far=None):
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    if far:
        book.active[far] = "stray"
    book.save(buffer)
    return buffer.getvalue()


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_separator_encoding_and_title_change_nothing(separator, encoding):
    lines = [separator.join(f'"{cell}"' if separator in cell else cell for cell in row) for row in ROWS]
    (sheet,) = read_sheets("\r\n".join(["Parts, March, 2026", "", *lines]).encode(encoding), "list.csv")
    assert sheet.rows[1:] == list(enumerate(ROWS, 3))


def test_a_workbook_is_known_by_its_content_and_keeps_its_row_numbers():
    (sheet,) = read_sheets(workbook([[], [None, "MPN", "Price"], [None, 744771147, 0.1 + 0.2]]), "list.csv")
    assert sheet.rows == [(2, ["", "MPN", "Price"]), (3, ["", "744771147", "0.3"])]
    assert isinstance(sheet.rows[1].cells[2], Numeric)


def test_links_and_guards_give_their_text():
    text = 'a,b,c\n"=HYPERLINK(""https://example.com"", ""FAKE1"")","=""0402""",\'=1+1\n'
    assert read_sheets(text.encode(), "list.csv")[0].rows[1].cells == ["FAKE1", "0402", "=1+1"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'a,b\n1,2\n"3,4\n5,6\n', "line 3: a quotation mark"),
        (b"%PDF-1.7", "is a PDF"),
        (workbook(ROWS)[:900], "damaged"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "damaged"),
        (workbook(ROWS, far="XFD1048576"), "reaches to XFD1048576"),
        (b"a," * 2000 + b"b", "past the limit"),
        (bytes(range(256)) * 9, "text"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(BuckstopError, match=cause):
        read_sheets(content, "list.csv")


def test_every_real_bom_has_rows(shared):
    for path in (each for each in (shared / "data/boms").iterdir() if each.is_file()):
        rows = read_sheets(path.read_bytes(), path.name)[0].rows
        assert sum(len(row.cells) >= 3 for row in rows) >= 5, path.name
