import pytest
from markupsafe import Markup

from engine import Place
from site_builder.pages import prose
from site_builder.pages.attachments import Attachments


@pytest.fixture
def content(tmp_path):
    (tmp_path / "content" / "game").mkdir(parents=True)
    return tmp_path / "content"


@pytest.fixture
def attachments(content):
    return Attachments(content)


@pytest.fixture
def parse(content, attachments):
    return lambda text: prose.parse(text, Place(str(content / "game" / "topic.yaml"), 7), attachments, "../")


def link(id_, words):
    return Markup("<a>{}</a>").format(words or id_)


@pytest.mark.parametrize(
    ("answer", "short", "reason"),
    [
        ("No. You would need a {needed}.", "No.", "<p>You would need a 7.</p>"),
        ("Yes, on a {needed}.", "Yes, on a 7.", ""),
        ("**No.** It is too far.", "<strong>No.</strong>", "<p>It is too far.</p>"),
        ("See 2.10, e.g. Cover. Then roll.", "See 2.10, e.g. Cover.", "<p>Then roll.</p>"),
        ("*One. Two* end. Rest", "<em>One. Two</em> end.", "<p>Rest</p>"),
        ("Yes. [[cover]] helps.", "Yes.", "<p><a>cover</a> helps.</p>"),
        ("No. 3 models are needed.", "No.", "<p>3 models are needed.</p>"),
        ("Only Sgt. Kell may. He leads.", "Only Sgt. Kell may.", "<p>He leads.</p>"),
        ("Only Bro. Kell may. He leads.", "Only Bro. Kell may.", "<p>He leads.</p>"),
        ("Ask Ofc. Dane or Insp. Ruiz. They know.", "Ask Ofc. Dane or Insp. Ruiz.", "<p>They know.</p>"),
        ("Only an Orc. Goblins flee.", "Only an Orc.", "<p>Goblins flee.</p>"),
        ("Yes. Kell may.", "Yes.", "<p>Kell may.</p>"),
        ("Bro.&nbsp;Kell may. He leads.", "Bro.\xa0Kell may.", "<p>He leads.</p>"),
        ("Ja, z. B. Panzer. Sonst nie.", "Ja, z. B. Panzer.", "<p>Sonst nie.</p>"),
        ("Erst im 2. Zug. Vorher nie.", "Erst im 2. Zug.", "<p>Vorher nie.</p>"),
        ("Capt. Roy, at approx. 6 cm. Then roll.", "Capt. Roy, at approx. 6 cm.", "<p>Then roll.</p>"),
        ("See card No. 4 first. Then roll.", "See card No. 4 first.", "<p>Then roll.</p>"),
        ("Yes (see Cover. It helps) on a D6. Roll.", "Yes (see Cover. It helps) on a D6.", "<p>Roll.</p>"),
        ("It can't. Only an HQ. Sorry.", "It can't.", "<p>Only an HQ. Sorry.</p>"),
        ("Sí, p. ej. él. Nadie más.", "Sí, p. ej. él.", "<p>Nadie más.</p>"),
        ("2. You never get more.", "2.", "<p>You never get more.</p>"),
        ("1. Always.\n\n- a", "1.", "<p>Always.</p>\n<ul>\n<li>a</li>\n</ul>"),
        ("+ 1 to hit. No more.", "+ 1 to hit.", "<p>No more.</p>"),
        ("1. Aim.\n2. Fire.", "", "<ol>\n<li>Aim.</li>\n<li>Fire.</li>\n</ol>"),
        ("Maybe\n\nIt depends.", "Maybe", "<p>It depends.</p>"),
        ("- a. B", "", "<ul>\n<li>a. B</li>\n</ul>"),
    ],
)
def test_an_answer_leads_with_its_first_sentence(parse, answer, short, reason):
    assert parse(answer).answered(link, {"needed": "7"}) == (short, reason)


@pytest.mark.parametrize(
    "text", ["2. You never get more.", "1. Aim.\n2. Fire.", "Then:\n\n3. Aim.\n   1. Look.\n4. Fire."]
)
def test_plain_text_keeps_the_numbers_that_were_written(parse, text):
    assert prose.plain(parse(text).filled(link, {})) == " ".join(text.split())


def test_links_and_outputs_are_filled_in_tables_but_not_in_code(parse):
    html = parse("| a |\n| - |\n| [[x|*y*]] `[[x]]` \\{n} {n} {other} |").filled(link, {"n": "<1>"})
    assert "<td><a><em>y</em></a> <code>[[x]]</code> {n} &lt;1&gt; {other}</td>" in html


def test_a_link_is_never_written_into_an_attribute(parse, content):
    (content / "game" / "map.png").write_bytes(b"png")
    html = parse('![a [[x]]](map.png "b [[x]]")').filled(link, {})
    assert 'alt="a [[x]]" title="b [[x]]"' in html


def test_an_image_beside_the_yaml_is_published(parse, content, attachments):
    (content / "game" / "my map.png").write_bytes(b"png")
    html = parse("![Map](<my map.png>)").filled(link, {})
    [(path, data)] = attachments.files.items()
    assert data == b"png"
    assert f'<img src="../{path}" alt="Map"' in html


@pytest.mark.parametrize(
    "target", ["../../out.png", "linked.png", "missing.png", "topic.yaml", "{root}/out.png"]
)
def test_nothing_else_is_published_and_the_editor_is_told(parse, content, attachments, target):
    (content.parent / "out.png").write_bytes(b"private")
    (content / "game" / "linked.png").symlink_to(content.parent / "out.png")
    (content / "game" / "topic.yaml").write_text("title: Topic")
    target = target.format(root=content.parent)
    assert parse(f"![Map]({target}) [see]({target})").filled(link, {}) == "<p>Map see</p>"
    assert not attachments.files
    assert {(each.code, each.place.line) for each in attachments.problems} == {("unpublished-file", 7)}


def test_an_image_on_another_host_becomes_a_link(parse, attachments):
    html = parse("![Map](https://example.org/map.png)").filled(link, {})
    assert html == '<p><a href="https://example.org/map.png">Map</a></p>'
    assert len(attachments.problems) == 1


def test_a_drawing_with_a_script_gets_no_address_of_its_own(parse, content, attachments):
    (content / "game" / "a.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" onload="go()"/>')
    assert 'src="data:image/svg+xml;base64,' in parse("![A](a.svg)").filled(link, {})
    assert not attachments.files
