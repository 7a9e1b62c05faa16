import unicodedata

import pytest

from engine.content.parsing.decoding import read_text
from engine.problems import RuleproofError

TEXT = "title: Café “élite” – 3½\nintro: Déjà vu\n"


@pytest.fixture
def saved(tmp_path):
    def saved(data):
        (tmp_path / "file").write_bytes(data)
        return read_text(tmp_path / "file")

    return saved


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_usual_way_to_save_gives_the_same_text(saved, encoding, end):
    assert saved(TEXT.replace("\n", end).encode(encoding)) == TEXT


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1250", "Question;Answer\nCzy mogę strzelać?;Tak, łucznik może.\n"),
        ("cp1251", "Question;Answer\nМожно ли стрелять?;Да, лучник может.\n"),
        ("mac-roman", "Question,Answer\nIs it the model’s turn?,“Yes” – within 6”.\n"),
        ("cp932", "title: 射撃\ntext: このユニットは射撃できますか。\n"),
        ("gbk", "title: 射击\ntext: 这个单位可以射击吗？可以。\n"),
        *(("cp1252", f"title: {word}\n") for word in ("it’s", "3½", "£5", "±1", "…", "© 2020", "a\xa0b")),
    ],
)
def test_a_short_file_in_a_code_page_keeps_its_letters(saved, encoding, text):
    assert saved(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_only_accent_may_come_late(saved, encoding):
    text = "A model may move.\n" * 20_000 + "So may the élite.\n"
    assert saved(text.encode(encoding)) == text


def test_a_dos_end_mark_is_dropped(saved):
    assert saved(b"title: Go\r\n\x1a") == "title: Go\n"


def test_separate_accents_are_composed(saved):
    assert saved(unicodedata.normalize("NFD", TEXT * 100).encode()) == TEXT * 100


@pytest.mark.parametrize("damage", [b"note: caf\xe9\n", b"\0"])
def test_damaged_utf8_is_refused_at_its_line_rather_than_garbled(saved, damage):
    with pytest.raises(RuleproofError) as caught:
        saved(TEXT.encode() + damage)
    assert [(problem.code, problem.place.line) for problem in caught.value.problems] == [("encoding", 3)]
