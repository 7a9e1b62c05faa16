import pytest
import yaml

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
    "save": ("19", "Save", "Roll to avoid a wound. You will often save."),
    "will-save": ("19.1", "Will save", "Roll to resist fear."),
    "iron": ("19.2", "Iron", "A metal."),
    "iron-will": ("19.3", "Iron will", "It never flees."),
    "vehicles": ("19.4", "Vehicles", "A Vehicle may enter a field."),
    "infantry": ("19.5", "Infantry", "Infantry may enter a field."),
    "markup": ("18", f"Trap {MARKUP}", f"`{MARKUP}`"),
    **{f"banner-{n}": (f"20.{n}", f"Banner {n}", "A banner rallies.") for n in range(1, 16)},
}
TOPIC = {
    "title": "All",
    "rules": [
        {"id": id_, "number": number, "title": title, "text": text}
        for id_, (number, title, text) in RULES.items()
    ],
    "terms": [
        {"id": "where", "title": "Where", "text": "A keyword on an order."},
        {"id": "sight", "title": "Line of sight", "aliases": ["LoS"], "text": "A clear view."},
    ],
    "faqs": [
        {"id": "mud", "question": "Is mud slow?", "answer": "Yes.", "phrasings": ["stuck in a bog"]},
        {
            "id": "ram",
            "question": "Can a cart ram?",
            "answer": "Yes, freely.",
            "revisions": [{"edition": "second", "answer": "No, never."}],
        },
        {"id": "tow", "question": "Can a cart tow?", "answer": "Yes, slowly.", "since": "second"},
        {"id": "race", "question": "Can a cart race?", "answer": "Yes, quickly.", "removed": "second"},
        {"id": "old", "question": "Can a flyer hover?", "answer": "Yes.", "superseded_by": "new"},
        {"id": "new", "question": "Can a flyer hover now?", "answer": "No. It must move."},
        {"id": "gone", "question": "Can a mole tunnel?", "answer": "Yes.", "withdrawn": "A mistake."},
    ],
}
LAND = {
    "title": "Landfall",
    "editions": [{"id": "first", "title": "First printing"}, {"id": "second", "title": "Second printing"}],
    "synonyms": {"Vehicle": ["tank", "big metal box on tracks"], "Cover": ["shelter"]},
}


@pytest.fixture(scope="session")
def content(tmp_path_factory):
    """Two small invented games."""
    content = tmp_path_factory.mktemp("search") / "content"
    topic = TOPIC | {"faqs": [faq | {"rules": ["marksmen"]} for faq in TOPIC["faqs"]]}
    other = {
        "title": "All",
        "rules": [{"id": "cover", "title": "Cover", "text": "A hull protects. Rarely, a landfall."}],
    }
    for id_, game, written in (("land", LAND, topic), ("sea", {"title": "Broadside <b>"}, other)):
        (content / id_).mkdir(parents=True)
        (content / id_ / "game.yaml").write_text(yaml.dump({"format": 1, **game}))
        (content / id_ / "all.yaml").write_text(yaml.dump(written))
    return content


class Box:
    """The search box of a page, used as a reader uses it."""

    def __init__(self, page):
        self.page = page
        page.locator("header").get_by_role("button", name="Search").first.click()
        self.input = page.get_by_role("combobox", name="Search the rules")
        self.options = page.get_by_role("listbox").get_by_role("option")

    def settle(self):
        self.page.wait_for_function("document.getElementById('_found').ariaBusy === 'false'")

    def find(self, query):
        """The results, best first, each as `game/id`."""
        self.input.fill(query)
        self.settle()
        links = self.page.evaluate("[...document.querySelectorAll('a[role=option]')].map(a => a.href)")
        return [link.split("/games/")[1].rstrip("/") for link in links]


@pytest.fixture
def search_box(visit):
    return lambda url, **options: Box(visit(url, **options))
