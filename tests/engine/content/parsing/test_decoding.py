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


def test_separate_accents_are_composed(saved):
    assert saved(unicodedata.normalize("NFD", TEXT * 100).encode()) == TEXT * 100


@pytest.mark.parametrize("damage", [b"note: caf\xe9\n", b"\0"])
def test_damaged_utf8_is_refused_at_its_line_rather_than_garbled(saved, damage):
    with pytest.raises(RuleproofError) as caught:
        saved(TEXT.encode() + damage)
    assert [(problem.code, problem.place.line) for problem in caught.value.problems] == [("encoding", 3)]
