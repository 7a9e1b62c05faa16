"""The site's own words: those that ship, and those that an owner adds or corrects."""

import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from engine import RuleproofError, read_po, updated_po
from engine.messages import _, ngettext, pgettext, using
from site_builder.site_words import SHIPPED, WordsFile, site_words, unread_files
from site_builder.site_words.checks import message_problems
from site_builder.site_words.extraction import site_messages
from tests.translating import copy, edit, line_of, ruleproof

RULES = 'msgid "{n} rule"\nmsgid_plural "{n} rules"\n'
NOTICE = "hat ein KI-Modell übersetzt"


def header(*lines):
    return 'msgid ""\nmsgstr ""\n' + "".join(f'"{line}\\n"\n' for line in lines) + "\n"


def forms(*texts):
    return "".join(f'msgstr[{at}] "{text}"\n' for at, text in enumerate(texts))


@pytest.fixture
def content(tmp_path):
    return copy(tmp_path / "content")


def own(content, text, name="de.po", encoding="utf-8"):
    file = content.with_name("translations") / name
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(text.encode(encoding))
    return file


def translate(content, language):
    result = ruleproof("translate", language, "--site", "--content", content, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.output)


def counted(*counts):
    return [ngettext("{n} rule", "{n} rules", n) for n in counts]


@pytest.mark.parametrize("language", ["de", "fr", "es"])
def test_a_shipped_catalogue_is_complete_and_keeps_placeholders(language):
    file, wanted = WordsFile(SHIPPED / f"{language}.po", language), site_messages()
    faults = [f"Not translated: {key!r}, in {wanted[key].file}" for key in wanted.keys() - file.usable.keys()]
    for each in message_problems(file.messages, wanted, file.plurals):
        faults.append(f"{each.place}: {'Out of date.' if each.advisory else each.message}")
    advice = "Run `python -m site_builder.locales`, and translate each line that it lists."
    assert not faults, "\n".join([advice, *faults])
    assert file.translator == "model"


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("de-AT", ["0 Regeln", "1 Regel", "2 Regeln"]),
        ("fr", ["0 règle", "1 règle", "2 règles"]),
        ("es-JP", ["0 reglas", "1 regla", "2 reglas"]),
    ],
)
def test_shipped_words_serve_every_region_of_their_language(content, language, expected):
    words = site_words(content, language)
    with using(words.catalogue):
        assert counted(0, 1, 2) == expected
    assert words.by_model and not words.problems


@pytest.mark.parametrize(
    ("name", "encoding"), [("de.po", "utf-8-sig"), ("de_AT.po", "utf-16"), ("DE.PO", "utf-8")]
)
def test_an_owners_words_go_over_the_shipped_ones(content, name, encoding):
    text = 'msgid "Close"\nmsgstr "Tschüss"\n\nmsgid "Games"\nmsgstr ""\n\n'
    text += '#, fuzzy\nmsgid "Rules"\nmsgstr "Nö"\n'
    own(content, text.replace("\n", "\r\n"), name, encoding)
    words = site_words(content, "de-AT")
    with using(words.catalogue):
        assert [_("Close"), _("Games"), _("Rules")] == ["Tschüss", "Spiele", "Regeln"]
    assert [(each.code, each.place.line, each.advisory) for each in words.problems] == [
        ("stale-translation", 9, True)
    ]


def test_an_owner_may_reword_the_english(content):
    own(content, 'msgctxt "status"\nmsgid "Ruling"\nmsgstr "Judge’s call"\n', "en.po")
    words = site_words(content, "en")
    with using(words.catalogue):
        assert [pgettext("status", "Ruling"), *counted(1, 2)] == ["Judge’s call", "1 rule", "2 rules"]
    assert not words.by_model and not words.problems


@pytest.mark.parametrize(
    "text",
    [
        RULES + forms("{n} regola", "{n} regole"),
        header("Plural-Forms: nplurals=3; plural=n == 1 ? 0 : n != 0 && n % 1000000 == 0 ? 1 : 2;")
        + RULES
        + forms("{n} regola", "", "{n} regole"),
    ],
)
def test_no_form_is_needed_for_millions(content, text):
    own(content, text, "it.po")
    with using(site_words(content, "it").catalogue):
        assert counted(0, 1, 2) == ["0 regole", "1 regola", "2 regole"]


def test_each_file_keeps_its_own_plural_forms(content):
    rule = header("Plural-Forms: nplurals=3; plural=n==0 ? 0 : n==1 ? 1 : 2;")
    own(content, rule + RULES + forms("keine Regel", "eine Regel", "{n} Stück"))
    with using(site_words(content, "de").catalogue):
        assert counted(0, 1, 2) == ["keine Regel", "eine Regel", "2 Stück"]
        assert [ngettext("{n} card", "{n} cards", n) for n in (0, 1, 2)] == [
            "0 Karten",
            "1 Karte",
            "2 Karten",
        ]


@pytest.mark.parametrize(
    ("text", "code", "line", "advice"),
    [
        (
            'msgid "By {author}"\nmsgstr "Von {Autor}"',
            "translation-markup",
            2,
            "drops `{author}` and adds `{Autor}`",
        ),
        ('msgid "By {author}"\nmsgstr "Von { author }"', "translation-markup", 2, "drops `{author}`"),
        ('msgid "Close"\nmsgstr "{n} zu"', "translation-markup", 2, "adds `{n}`"),
        (
            'msgid "Close"\nmsgstr "<script>go()</script>"',
            "translation-markup",
            2,
            "adds `<script>…</script>`",
        ),
        (
            'msgid "<b>Never</b>: {condition}"\nmsgstr "<b>Nie: {condition}"',
            "translation-markup",
            2,
            "drops `<b>",
        ),
        (RULES + forms("eine Regel", "Regeln"), "translation-markup", 3, "`msgstr[1]` drops `{n}`"),
        (RULES + forms("", "{n} Regeln"), "po-syntax", 3, "`msgstr[0]`, `msgstr[1]`"),
        (RULES + forms("{n} Regel"), "po-syntax", 3, "`msgstr[0]`, `msgstr[1]`"),
        ('msgid "Close"\nmsgstr "Zu', "po-syntax", 2, "begin and end"),
        ('msgid "Close"\nmsgstr "Zu"\nmsgid "Close"\nmsgstr "Weg"', "po-syntax", 4, "at line 2"),
        (header("Language: fr"), "bad-language", 2, "its `Language` is `fr`"),
        *(
            (header(f"Plural-Forms: nplurals={rule};"), "po-syntax", 2, "nplurals=2; plural=(n != 1);")
            for rule in ("INTEGER; plural=EXPRESSION", "2; plural=n", "2; plural=1/n", "2; plural=n !! 1")
        ),
    ],
)
def test_a_fault_is_an_error_at_its_line(content, text, code, line, advice):
    file = own(content, text)
    with pytest.raises(RuleproofError) as refused:
        site_words(content, "de")
    (problem,) = refused.value.problems
    assert (problem.code, problem.place.file, problem.place.line) == (code, str(file), line)
    assert advice in problem.message


def test_what_is_not_shown_is_reported(content):
    own(content, 'msgid "Ruling"\nmsgstr "Urteil"\n\nmsgid "{n} rule"\nmsgstr "Regel"\n')
    words = site_words(content, "de")
    first, second = (each.message for each in words.problems)
    assert '`msgctxt "status"` and `msgid "Ruling"`' in first and '`msgid_plural "{n} rules"`' in second
    with using(words.catalogue):
        assert counted(2) == ["2 Regeln"]
    unread = [str(own(content, "", name)) for name in ("de-CH.po", "de.po.txt", "german.po")]
    assert [each.place.file for each in unread_files(content, ["en", "de"])] == unread


@pytest.mark.parametrize(
    ("language", "translator", "expected"),
    [("de", "", True), ("de", "Our club", False), ("it", "", False), ("it", "model", True)],
)
def test_words_are_marked_as_a_models_until_an_owner_answers_for_them(
    content, language, translator, expected
):
    own(content, header(f"X-Translated-By: {translator}") + 'msgid "Close"\nmsgstr "X"\n', f"{language}.po")
    assert site_words(content, language).by_model is expected


def test_translate_writes_a_file_to_fill_in_and_keeps_the_work_in_it(content):
    total = len(site_messages())
    (content.parent / "mkdocs.yml").write_text("theme: {custom_dir: own}\n")
    (content.parent / "own").mkdir()
    (content.parent / "own/main.html").write_text('{{ _("Our club") }}')
    share = translate(content, "pl")
    file = content.with_name("translations") / "pl.po"
    assert (share["file"], share["total"], share["translated"]) == (str(file), total + 1, 0)
    edit(file, RULES + forms("", "", ""), RULES + forms("{n} zasada", "{n} zasady", "{n} zasad"))
    edit(file, 'msgid "Our club"\nmsgstr ""', 'msgid "Our club"\nmsgstr "Nasz klub"')
    filled = file.read_bytes()
    assert translate(content, "pl")["translated"] == 2
    assert file.read_bytes() == filled
    words = site_words(content, "pl")
    with using(words.catalogue):
        assert [_("Our club"), *counted(1, 3, 5)] == ["Nasz klub", "1 zasada", "3 zasady", "5 zasad"]
    (left,) = words.problems
    assert f"{total - 1:,} of their {total + 1:,} texts" in left.message


def test_translate_only_quotes_the_shipped_words(content):
    file = own(content, 'msgid "Calculator"\nmsgstr "Würfelhilfe"\n')
    share = translate(content, "de")
    assert (share["translated"], share["stale"], share["by_model"]) == (share["total"], 0, True)
    (corrected,) = (each for each in read_po(file) if each.id and each.string)
    assert (corrected.string, corrected.notes) == ("Würfelhilfe", ("Ruleproof has: Rechner",))


def test_translate_leaves_a_file_that_it_would_lose_work_from(content):
    text = 'msgid "Close"\nmsgstr "Zu"\nmsgid "Close"\nmsgstr "Weg"\n'
    file = own(content, text)
    assert ruleproof("translate", "de", "--site", "--content", content).exit_code
    assert file.read_text() == text


def test_a_build_names_a_broken_line_and_a_strict_one_allows_english(content, tmp_path):
    file = own(content, 'msgid "By {author}"\nmsgstr "Von {Autor}"\n')
    build = ("build", "--strict", "--content", content, "--out", tmp_path / "site")
    result = ruleproof(*build)
    assert result.exit_code and f"de.po:{line_of(file, 'Autor')}:" in result.output
    file.unlink()
    (tmp_path / "mkdocs.yml").write_text("theme: {language: it}\n")
    result = ruleproof(*build)
    assert result.exit_code == 0 and "ruleproof translate it --site" in " ".join(result.output.split())
    pages = [(tmp_path / "site" / each / "index.html").read_text("utf-8") for each in ("de", "en")]
    assert NOTICE in pages[0] and "model-translated" not in pages[1]


def test_check_names_a_broken_line_and_only_warns_of_a_fuzzy_one(content):
    file = own(content, 'msgid "By {author}"\nmsgstr "Von {Autor}"\n')
    own(content, '#, fuzzy\nmsgid "Close"\nmsgstr "Baba"\n', "de-AT.po")
    check = ("check", "--strict", "--content", content)
    result = ruleproof(*check)
    assert result.exit_code == 1 and result.output.count("de.po:2:1: error [translation-markup]") == 1
    file.unlink()
    result = ruleproof(*check)
    assert result.exit_code == 0 and "de-AT.po:3:1: warning [stale-translation]" in result.output


def test_english_keeps_its_order_on_a_right_to_left_page(content):
    own(content, 'msgid "By {author}"\nmsgstr "מאת {author}"\n', "he.po")
    for language in ("ar", "he"):
        with using(site_words(content, language).catalogue):
            assert counted(0, 1, 101) == [
                f"\u2066{each}\u2069" for each in ("0 rules", "1 rule", "101 rules")
            ]
            assert _("Close") == "Close"
    with using(site_words(content, "he").catalogue):
        assert _("By {author}", author="A") == "מאת A"
    with using(site_words(content, "pl").catalogue):
        assert counted(2) == ["2 rules"]


def test_an_owners_text_stays_text(content, build, serve_folder, visit):
    odd = """ "'><img src=x class=odd> {{ 6 * 7 }} {% x %} {# ${} \\ ]]> </script> &amp; *a*"""
    messages = [
        replace(each, string=each.id + odd, plural_strings=(each.plural + odd,))
        for each in site_messages().values()
    ]
    own(content, updated_po(messages, messages, "de", "Odd"))
    site = build(content)
    assert [str(each) for each in site.rglob("*.html") if "<img src=x" in each.read_text("utf-8")] == []
    page = visit(f"{serve_folder(site)}de/games/duel/strike/")
    expect(page.locator(".calc-frame")).to_contain_text(f"Copy link{odd}")
    expect(page.locator("footer")).to_contain_text(f"Ruleproof.{odd}")
    page.keyboard.type("/treffen")
    expect(page.get_by_role("option").first).to_be_visible()
    expect(page.locator(".odd")).to_have_count(0)
