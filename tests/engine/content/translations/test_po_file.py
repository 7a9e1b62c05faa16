import pytest

from engine import RuleproofError, limits
from engine.content.translations.po_file import read_po, write_po

CLEAN = """\
# A header comment
msgid ""
msgstr ""
"Language: de\\n"
"X-Generator: Poedit 3.4\\n"

# Ask the designer.
#
#. answer
#, fuzzy, max-length:80
#| msgid ""
#| "It is 40% "
#| "off"
msgctxt "sale"
msgid "It is 50% off"
msgstr ""
"Größe \\"½\\"\\n"
"weniger"

msgid "{n} die"
msgid_plural "{n} dice"
msgstr[0] "{n} Würfel"
msgstr[1] "{n} Würfel!"

#, fuzzy
#~| msgid "Older"
#~ msgid "Old"
#~ msgstr ""
#~ "Alt"
"""


def read(tmp_path, data):
    (file := tmp_path / "de.po").write_bytes(data if isinstance(data, bytes) else data.encode())
    return read_po(file)


def parts(messages):
    return [{**vars(each), "place": None} for each in messages]


def test_every_part_of_a_message_is_read_and_written_again(tmp_path):
    header, sale, dice, old = messages = read(tmp_path, CLEAN)
    assert (header.string, header.comments) == (
        "Language: de\nX-Generator: Poedit 3.4\n",
        ("A header comment",),
    )
    assert (sale.context, sale.string, sale.previous) == ("sale", 'Größe "½"\nweniger', "It is 40% off")
    assert (sale.comments, sale.flags, sale.place.line) == (
        ("Ask the designer.", ""),
        {"fuzzy", "max-length:80"},
        16,
    )
    assert (dice.plural, dice.plural_strings) == ("{n} dice", ("{n} Würfel!",))
    assert (old.obsolete, old.fuzzy, old.string, old.previous) == (True, True, "Alt", "Older")
    assert parts(read(tmp_path, write_po(messages))) == parts(messages)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n\n", "\n").rstrip(),
        CLEAN.replace("\n", "  \n  ").replace('msgid "It', 'msgid\t"It').replace('msgctxt "', 'msgctxt"'),
    ],
)
def test_a_file_reads_alike_however_it_was_saved(tmp_path, saved):
    assert parts(read(tmp_path, saved)) == parts(read(tmp_path, CLEAN))


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ('msgid "a"\nmsgstr "b\n', 2, "begin and end"),
        ('msgid "a"\nmsgstr b\n', 2, "begin and end"),
        ('msgid "a"\nmsgstr "b"\nc\n', 3, "begin and end"),
        ('msgid "a"\nmsgstr „b“\n', 2, "straight double quotes"),
        ('msgid "a"\nmsgstr "6" weit"\n', 2, "backslash"),
        ('msgid "a"\n<<<<<<< HEAD\nmsgstr "b"\n', 2, "merge conflict"),
        ('msgid "a"\n\nmsgid "b"\nmsgstr "c"\n', 1, "lacks its `msgstr`"),
        ('msgid "a"\nmsgstr "b"\n\nmsgid "c"', 4, "lacks its `msgstr`"),
        ('msgid "a"\nmsgstr "b"\nmsgstr "c"\n', 3, "lacks its `msgid`"),
        ('msgid "a"\nmsgstr "b"\n# note\n"c"\n', 4, "lacks its `msgid`"),
        ('#~ msgid "a"\nmsgstr "b"\n', 2, "#~"),
    ],
)
def test_a_slip_is_refused_at_its_line(tmp_path, text, line, words):
    with pytest.raises(RuleproofError) as error:
        read(tmp_path, text)
    (problem,) = error.value.problems
    assert (problem.code, problem.place.line) == ("po-syntax", line)
    assert words in problem.message


def test_a_file_has_a_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "TRANSLATED_TEXTS", 3)
    with pytest.raises(RuleproofError, match="limit of 3 texts"):
        read(tmp_path, CLEAN)


@pytest.mark.parametrize(
    ("stated", "used", "words"),
    [
        ("ISO-8859-2", "iso-8859-2", "Rzuć kością, aż trafisz"),
        ("ISO-8859-15", "iso-8859-15", "Un coup au cœur"),
        ("KOI8-R", "koi8-r", "Бросьте кубик"),
        ("EUC-JP", "euc-jp", "ダイスを振る"),
        ("ISO-8859-2", "utf-8", "Rzuć kością"),
        ("UTF-8", "cp1252", "Wirf für die Größe"),
        ("CHARSET", "cp1252", "Wirf für die Größe"),
    ],
)
def test_a_file_is_read_in_its_headers_charset_unless_that_is_untrue(tmp_path, stated, used, words):
    header = f'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset={stated}\\n"\n'
    assert read(tmp_path, f'{header}msgid "Roll"\nmsgstr "{words}"\n'.encode(used))[1].string == words
