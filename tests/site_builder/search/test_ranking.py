"""What a query finds, in two small invented games. The site's own scripts rank it, in Node."""

import pytest

from benchmarks.search import Search


@pytest.fixture(scope="module")
def search(content):
    return Search(content)


def found(search, query, **wishes):
    return search.run([{"query": query, **wishes}])[0]


@pytest.mark.slow
@pytest.mark.parametrize(
    "wanted",
    [
        {"2.10": "steady", "2.1": "aiming", "rule 2.10": "steady", "10.2": "smoke", "4.1a": "tough"},
        {"+1 to hit": "aiming", "-1 to hit": "smoke", "minus 1 to hit": "smoke", "-2 to hit": "wounded"},
        {"4+": "tough", '4"': "reach", "4 inches": "reach", "D6": "running", "step 14": "riposte"},
        {"reroll": "steady", "re-roll": "steady", "re roll": "steady", "rerolling": "steady"},
        {"armor": "plating", "color": "plating", "defense": "plating", "aimed": "aiming"},
        {"ripo": "riposte", "ripsote": "riposte", "iposte": "riposte", "rippos": "riposte"},
        {"viposte": "riposte", "irposte": "riposte", "ripostte": "riposte", "riposet": "riposte"},
        {"elite": "elite", "strasse": "elite", "укрытие": "cyrillic", "укрытте": "cyrillic"},
        {"射撃": "japanese", "ダイス": "japanese", "निशाना": "hindi", "पासा": "hindi"},
        {"LoS": "sight", "marksmen los": "marksmen", "what happens when my model aims?": "aiming"},
        {"will save": "will-save", "save": "save", "iron will": "iron-will", "iron": "iron"},
        {"where": "where", "what is where": "where", "how do will saves work": "will-save"},
        {"stuck in a bog": "mud", "bogs": "mud", "my guy is stuk": "mud"},
        {"tank": "vehicles", "can tanks enter a field": "vehicles", "tnak": "vehicles"},
        {"big metal box on tracks in a field": "vehicles", "1-3 riposte": "riposte", "step-14": "riposte"},
    ],
    ids=lambda wanted: ascii(next(iter(wanted))),
)
def test_each_kind_of_query_finds_its_entry_first(search, wanted):
    firsts = [each["ids"][0] for each in search.run([{"query": query} for query in wanted])]
    assert dict(zip(wanted, firsts, strict=True)) == {query: f"land/{id_}" for query, id_ in wanted.items()}


def test_a_modifier_never_finds_its_opposite(search):
    assert "land/aiming" not in found(search, "-1 to hit")["ids"]


def test_a_synonym_holds_only_in_its_own_game(search):
    assert found(search, "shelter")["ids"] == ["land/cover"]


@pytest.mark.parametrize(
    "query", ["broadside cover", "cover in braodside", "broad side cover", "brodside cover"]
)
def test_a_named_game_filters_even_when_misspelt(search, query):
    assert found(search, query, reading="land")["ids"] == ["sea/cover"]


def test_a_game_named_alone_gives_its_page(search):
    assert [found(search, query)["ids"][0] for query in ("landfall", "landfal rules")] == ["land", "land"]


def test_a_name_that_the_game_being_read_uses_as_a_word_does_not_filter(search):
    assert found(search, "landfall hull", reading="sea")["ids"][0] == "sea/cover"


@pytest.mark.parametrize(
    ("query", "wishes", "nearest"),
    [
        ("riposte xylophone quagmire juxtapose zeppelin", {}, "land/riposte"),
        ("marxmenn", {}, "land/marksmen"),
        ("qqqqq", {"reading": "sea"}, "sea"),
        ("riposte", {"only": "sea"}, "sea"),
    ],
)
def test_there_is_always_a_nearest_result_and_it_is_not_passed_off_as_a_match(search, query, wishes, nearest):
    result = found(search, query, **wishes)
    assert (result["ids"][0], result["close"]) == (nearest, False)


@pytest.mark.parametrize(
    ("edition", "wanted"),
    [
        (
            "first",
            {
                "ram": ("Yes, freely.", None),
                "tow": ("Added in Second printing.", "absent"),
                "race": ("Yes, quickly.", None),
            },
        ),
        (
            "second",
            {
                "ram": ("No, never.", None),
                "tow": ("Yes, slowly.", None),
                "race": ("Removed in Second printing.", "removed"),
            },
        ),
    ],
)
def test_each_edition_finds_each_entry_once_as_it_stands_there(search, edition, wanted):
    result = found(search, "cart", reading="land", edition=edition)
    shown = [
        (id_, (card["start"], card.get("ended")))
        for id_, card in zip(result["ids"], result["cards"], strict=True)
    ]
    assert sorted(shown) == sorted((f"land/{id_}", each) for id_, each in wanted.items())


def test_words_that_only_another_edition_has_do_not_match(search):
    assert found(search, "freely", reading="land", edition="first")["ids"] == ["land/ram"]
    assert "land/ram" not in found(search, "freely", reading="land")["ids"]
    assert "land/ram" not in found(search, "freely", reading="sea", edition="first")["ids"]
