"""The search box, on a small invented site."""

import pytest
import yaml
from playwright.sync_api import expect

MARKUP = "<img src=x onerror=alert(1)> {{ 7 * 7 }}"
RULES = {
    "steady": ("2.10", "Steady", "A steady squad may re-roll each 1."),
    "aiming": ("2.1", "Aiming", "A model that aims has +1 to hit."),
    "smoke": ("10.2", "Smoke", "Shots through smoke have −1 to hit, and +1 to scatter."),
    "wounded": ("3", "Wounded", "Subtract 2 from its hit rolls."),
    "tough": ("4.1a", "Tough", "It ignores a wound on a 4+."),
    "reach": ("5", "Reach", "It strikes from 4” away."),
    "squads": ("6", "Squads", "A squad has 4 models, and leaves after step 1 or step 4 of round 14."),
    "riposte": ("7", "Riposte", "It acts at step 14."),
    "running": ("8", "Running", "Move 2D6 further."),
    "plating": ("9", "Heavy armour", "Its colour gives no defence."),
    "elite": ("11", "Élite guard", "Die Straße ist gesperrt."),
    "cyrillic": ("12", "Укрытие", "Модель за стеной."),
    "japanese": ("13", "射撃の手順", "目標を選んでダイスを振る。"),
    "hindi": ("15", "निशाना", "पासा फेंकें।"),
    "marksmen": ("16", "Marksmen", "They need no line of sight."),
    "cover": ("17", "Cover", "A wall protects."),
    "markup": ("18", f"Trap {MARKUP}", f"`{MARKUP}`"),
    **{f"banner-{n}": (f"20.{n}", f"Banner {n}", "A banner rallies.") for n in range(1, 16)},
}
TOPIC = {
    "title": "All",
    "rules": [
        {"id": id_, "number": number, "title": title, "text": text}
        for id_, (number, title, text) in RULES.items()
    ],
    "terms": [{"id": "sight", "title": "Line of sight", "aliases": ["LoS"], "text": "A clear view."}],
    "faqs": [
        {"id": "old", "question": "Can a flyer hover?", "answer": "Yes.", "superseded_by": "new"},
        {"id": "new", "question": "Can a flyer hover now?", "answer": "No. It must move."},
        {"id": "gone", "question": "Can a mole tunnel?", "answer": "Yes.", "withdrawn": "A mistake."},
    ],
}


@pytest.fixture(scope="module")
def url(build, serve_folder, tmp_path_factory):
    content = tmp_path_factory.mktemp("search") / "content"
    topic = TOPIC | {"faqs": [faq | {"rules": ["cover"]} for faq in TOPIC["faqs"]]}
    other = {"title": "All", "rules": [{"id": "cover", "title": "Cover", "text": "A hull protects."}]}
    for id_, title, written in (("land", "Landfall", topic), ("sea", "Broadside <b>", other)):
        (content / id_).mkdir(parents=True)
        (content / id_ / "game.yaml").write_text(yaml.dump({"format": 1, "title": title}))
        (content / id_ / "all.yaml").write_text(yaml.dump(written))
    return f"{serve_folder(build(content).parent)}site/"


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
    ],
    ids=lambda wanted: ascii(next(iter(wanted))),
)
def test_notation_spellings_slips_scripts_and_aliases_find_their_entry_first(search_box, url, wanted):
    box = search_box(url)
    found = {query: box.find(query)[:1] for query in wanted}
    assert found == {query: [f"land/{id_}"] for query, id_ in wanted.items()}


def test_a_modifier_never_finds_its_opposite(search_box, url):
    assert "land/aiming" not in search_box(url).find("-1 to hit")


def test_a_result_shows_its_game_its_status_and_the_start_of_its_answer(search_box, url):
    box = search_box(url)
    box.find("2.10")
    shown = box.options.first.inner_text().splitlines()
    assert shown == ["2.10 Steady", "A steady squad may re-roll each 1.", "Official", "Rule · Landfall"]


def test_a_ruling_that_no_longer_holds_is_found_and_marked(search_box, url):
    box = search_box(url)
    assert box.find("flyer hover") == ["land/new", "land/old"]
    expect(box.options.nth(1)).to_contain_text("Superseded")
    assert box.find("mole") == ["land/gone"]
    expect(box.options.first).to_contain_text("Withdrawn")


def test_the_game_being_read_comes_first_unless_another_is_named_or_chosen(search_box, url):
    assert search_box(f"{url}games/land/").find("cover") == ["land/cover", "sea/cover"]
    box = search_box(f"{url}games/sea/cover/")
    assert box.find("cover") == ["sea/cover", "land/cover"]
    assert box.find("landfall cover")[0] == "land/cover"
    box.page.get_by_role("radio", name="Landfall").tap()
    assert box.find("cover") == ["land/cover"]


def test_the_keyboard_alone_opens_steers_closes_and_follows(visit, url):
    page = visit(f"{url}games/sea/", phone=False)
    page.keyboard.press("/")
    page.keyboard.type("cover/")
    expect(page.get_by_role("combobox")).to_have_value("cover/")
    expect(page.get_by_role("option")).to_have_count(2)
    page.keyboard.press("ArrowDown")
    chosen = page.get_by_role("option", selected=True)
    expect(chosen).to_contain_text("Landfall")
    expect(page.get_by_role("combobox")).to_have_attribute(
        "aria-activedescendant", chosen.get_attribute("id")
    )
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog", name="Search")).to_be_hidden()
    page.keyboard.press("/")
    page.keyboard.type("riposte")
    page.keyboard.press("Enter")  # At once, while the results for `cover` still show.
    page.wait_for_url(f"{url}games/land/riposte/")


def test_a_slash_reopens_a_box_that_has_only_just_closed(visit, url):
    page = visit(url, phone=False)
    page.keyboard.press("/")
    assert page.get_by_role("dialog", name="Search").evaluate(
        """dialog => {
            dialog.close();
            document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "/", bubbles: true }));
            return dialog.open;
        }"""
    )


def test_more_results_come_on_request(search_box, url):
    box = search_box(url)
    assert len(box.find("banner")) == 12
    box.options.last.tap()
    expect(box.options).to_have_count(15)


def test_markup_in_a_title_or_a_query_stays_text(search_box, url):
    box = search_box(url)
    assert box.find(MARKUP)[0] == "land/markup"
    expect(box.options.first).to_contain_text(f"Trap {MARKUP}")
    expect(box.page.get_by_role("radio", name="Broadside <b>")).to_be_visible()
    for query in ("<xyzzy>", "constructor", "(((\\", "😀"):
        assert box.find(query) == []
        expect(box.page.get_by_role("dialog")).to_contain_text(f"Nothing found for “{query}”")
    assert box.page.locator("dialog img").count() == 0


def test_a_lost_signal_is_reported_and_enter_tries_again(browser, url):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(url)
        context.set_offline(True)
        page.keyboard.type("/riposte")
        expect(page.get_by_role("dialog")).to_contain_text("could not be reached")
        context.set_offline(False)
        page.keyboard.press("Enter")
        page.wait_for_url(f"{url}games/land/riposte/")


@pytest.mark.parametrize("colours", ["light", "dark"])
def test_the_box_is_accessible_and_sized_for_thumbs(search_box, url, axe, colours):
    box = search_box(url, color_scheme=colours)
    box.find("banner")
    assert axe(box.page) == []
    controls = box.page.locator("dialog :is(input, button, [role=option])").all()
    assert min(control.bounding_box()["height"] for control in controls) >= 44
    assert box.page.evaluate("document.querySelector('dialog').scrollWidth") == 360
