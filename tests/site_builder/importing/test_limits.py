import zipfile
from pathlib import Path

import openpyxl
import pytest

from engine import limits

BOOK = "1.1 Walk on.\n\n1.2 Run on.\n"


def repacked(desk, change):
    """A workbook whose sheet's XML has been through `change`."""
    book = openpyxl.Workbook()
    for row in (["Question", "Answer"], ["Why?", "Because."]):
        book.active.append(row)
    book.save(desk.root / "plain.xlsx")
    path = desk.root / "faq.xlsx"
    with (
        zipfile.ZipFile(desk.root / "plain.xlsx") as plain,
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as packed,
    ):
        for name in plain.namelist():
            packed.writestr(name, change(plain.read(name)) if "sheet1" in name else plain.read(name))
    return path


def with_rows(rows):
    return lambda xml: xml.replace(b"</sheetData>", rows + b"</sheetData>")


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (lambda xml: xml + b" " * limits.WORKBOOK_BYTES, "limit"),
        (with_rows(b"<row/>" * limits.WORKBOOK_CELLS), "limit"),
        (with_rows(b"".join(b'<row r="%d"><c r="XFD%d"/></row>' % (n, n) for n in range(3, 99))), "limit"),
        (lambda xml: b'<!DOCTYPE a [<!ENTITY a "aaaa">]>' + xml, "import-format"),
        (lambda xml: xml[:300], "import-format"),
    ],
)
def test_a_workbook_that_is_swollen_or_broken_is_refused(desk, change, code):
    path = repacked(desk, change)
    problem = desk.refused(path)
    assert (problem.code, problem.place.file) == (code, str(path))


def test_a_workbook_that_misstates_its_size_is_read_whole(desk):
    desk.bring(repacked(desk, lambda xml: xml.replace(b'ref="A1:B2"', b'ref="A1"')))
    assert list(desk.entries()) == ["why"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "data", "code"),
    [
        ("big.txt", b"a" * (limits.FILE_BYTES + 1), "limit"),
        ("long.txt", b"\n" * (limits.IMPORT_LINES + 1), "limit"),
        ("list.md", b"- a\n" * (limits.IMPORT_LINES // 2), "limit"),
        ("many.csv", b"Q,A\n" + b"a,b\n" * (limits.IMPORT_ENTRIES + 1), "limit"),
        ("cell.csv", b"Q,A\nWhy?," + b"So. " * 40_000, "limit"),
        ("cell.tsv", b"Q\tA\nWhy?\t" + b"So. " * 40_000, "limit"),
        ("line.txt", b"1.1 " + b"[" * limits.PROSE_LENGTH, "limit"),
        ("rule.txt", b"1.1 " + b"Many words go on.\n" * (limits.PROSE_LENGTH // 10), "limit"),
        ("empty.md", b"\n", "import-empty"),
        ("book.pdf", b"%PDF", "import-format"),
        ("book.txt", b"%PDF-1.7 and then some\0", "encoding"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_imported_is_named(desk, name, data, code):
    problem = desk.refused(data, name)
    assert (problem.code, Path(problem.place.file).name) == (code, name)


@pytest.mark.parametrize("id_", ["../x", "a/b", "..", "", "a\\b"])
def test_an_id_cannot_lead_out_of_the_content_folder(desk, id_):
    assert desk.refused(BOOK, game=id_).code == "bad-id"
    assert desk.refused(BOOK, edition=id_).code == "bad-id"
    assert [path.name for path in desk.root.iterdir()] == ["book.txt"]


@pytest.mark.parametrize("link", ["game", "game/01-rules.yaml"])
def test_nothing_is_written_through_a_link(desk, link):
    outside = desk.root / "outside"
    outside.mkdir()
    (desk.content / link).parent.mkdir(parents=True)
    (desk.content / link).symlink_to(outside if link == "game" else outside / "new.yaml")
    assert desk.refused(BOOK).code == "outside-content"
    assert list(outside.iterdir()) == []


def test_a_game_that_does_not_read_is_not_added_to(desk, lantern):
    desk.edit("03-zones.yaml", "rules:", "rulse:")
    assert desk.refused(BOOK).place.file.endswith("03-zones.yaml")


@pytest.mark.parametrize("existing", [False, True])
def test_a_failure_while_writing_leaves_everything_as_it_was(desk, monkeypatch, existing):
    if existing:
        desk.bring(BOOK)
    replace, moved = Path.replace, []

    def fill_the_disk(path, target):
        if moved or not existing:
            raise OSError(28, "No space left on device")
        moved.append(target)
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", fill_the_disk)
    assert desk.refused(BOOK.replace("1.2", "1.3"), edition="second").code == "import-write"
    assert bool(moved) == existing
    assert desk.content.exists() == existing
