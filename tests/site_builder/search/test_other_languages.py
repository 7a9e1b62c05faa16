"""Word forms, compounds and notation in other languages."""

import pytest
import yaml

from benchmarks.search import Search
from engine.messages import using
from site_builder.site_words import site_words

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


@pytest.mark.parametrize("language", TEXTS)
def test_a_query_finds_its_rule(language, tmp_path):
    rules = [{"id": id_, "title": "0", "text": text} for id_, (text, *_) in TEXTS[language].items()]
    synonyms = {"Fahrzeug": ["Kampfwagen"]} if language == "de" else {}
    (game := tmp_path / "content" / "one").mkdir(parents=True)
    (game / "game.yaml").write_text(
        yaml.dump({"format": 1, "title": "One", "language": language, "synonyms": synonyms})
    )
    (game / "all.yaml").write_text(yaml.dump({"title": "All", "rules": rules}))
    with using(site_words(game.parent, language).catalogue):
        search = Search(game.parent)
    asked = [(id_, query) for id_, (_, *queries) in TEXTS[language].items() for query in queries]
    found = search.run([{"query": f"{query} "} for _, query in asked])
    missed = [
        (query, each["ids"])
        for (id_, query), each in zip(asked, found, strict=True)
        if not each["close"] or f"one/{id_}" not in each["ids"][: 2 if query == "Schadens" else 1]
    ]
    assert missed == []
    assert sum(path.endswith("/stemmer.json") for path in search.files) == (language not in ("is", "ja"))
