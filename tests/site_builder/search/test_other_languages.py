"""Word forms, compounds and notation in other languages."""

import shutil
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

from benchmarks.search import Search, share_within

TEXTS = {
    "de": {
        "books": ("Die Bücher liegen offen.", "Buch", "Buecher", "was ist mit dem Buch"),
        "shooting": ("Beim Schießen zählt die Größe.", "schiessen", "GROESSE"),
        "weapon": ("Der Waffenschaden sinkt.", "Schadens"),
        "ruler": ("Das Lineal zeigt die Reichweite.", "Reichweitenlineal"),
        "dice": ("Wirf 2W8.", "2D8", "w8"),
        "reach": ("Bis 1,5 Zoll weit.", '1.5"', "1,5″"),
        "tank": ("Ein Fahrzeug rollt. Es nimmt Schaden.", "Kampfwagens"),
    },
    "fr": {
        "move": ("La figurine est déplacée.", "déplacements", "deplacerons"),
        "army": ("Jusqu’à l’armée.", "armée", "d'armées"),
        "horse": ("Les chevaux courent.", "cheval"),
    },
    "es": {
        "shoot": ("La miniatura disparó.", "disparaban", "dispararé"),
        "turn": ("Una activación por turno.", "activaciones", "activacion"),
    },
    "ru": {"cover": ("Модель за каменной стеной.", "стенами", "каменного")},
    "ar": {"player": ("يتحرك اللاعبون", "لاعب")},
    "is": {"third": ("Þriðja umferð.", "thridja", "UMFERD")},
    "ja": {"dice": ("目標を選んでダイスを振る。", "ダイス")},
}


@pytest.mark.slow
@pytest.mark.parametrize("language", TEXTS)
def test_a_query_finds_its_rule(language, tmp_path):
    rules = [{"id": id_, "title": "0", "text": text} for id_, (text, *_) in TEXTS[language].items()]
    synonyms = {"Fahrzeug": ["Kampfwagen"]} if language == "de" else {}
    (game := tmp_path / "content" / "one").mkdir(parents=True)
    (game / "game.yaml").write_text(
        yaml.dump({"format": 1, "title": "One", "language": language, "synonyms": synonyms})
    )
    (game / "all.yaml").write_text(yaml.dump({"title": "All", "rules": rules}))
    search = Search(game.parent, language)
    asked = [(id_, query) for id_, (_, *queries) in TEXTS[language].items() for query in queries]
    found = search.run([{"query": f"{query} "} for _, query in asked])
    missed = [
        (query, each["ids"])
        for (id_, query), each in zip(asked, found, strict=True)
        if not each["close"] or f"one/{id_}" not in each["ids"][: 2 if query == "Schadens" else 1]
    ]
    assert missed == []
    assert sum(path.endswith("/stemmer.json") for path in search.files) == (language not in ("is", "ja"))


@pytest.fixture(scope="module")
def robogear(tmp_path_factory):
    source = Path(__file__).parents[3] / "content/robogear"
    return shutil.copytree(source, tmp_path_factory.mktemp("robogear") / "content/robogear").parent


@pytest.mark.slow
def test_most_german_queries_find_their_entry(robogear):
    places = Search(robogear, "de").places(Path(__file__).with_name("german.txt"))
    misses = [each for each in places if each[1] != 1]
    assert share_within(places, 1) >= 0.8, misses
    assert share_within(places, 3) >= 0.9, misses


@pytest.mark.slow
def test_the_box_of_a_german_page_finds_forms_that_no_page_has(robogear, build, serve_folder, visit):
    page = visit(f"{serve_folder(build(robogear))}de/games/robogear/")
    page.keyboard.press("/")
    translation = (robogear / "robogear/translations/de.po").read_text("utf-8").lower()
    for query, title in {"Munitionszaehlern": "Munitionszähler", "Panzerungen": "Panzerung"}.items():
        assert query.lower() not in translation
        page.get_by_role("combobox", name="Regeln durchsuchen").fill(f"{query} ")
        expect(page.get_by_role("option").first.locator("mark").first).to_contain_text(title)
