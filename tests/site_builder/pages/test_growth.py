import pytest

from site_builder.pages.entry_view import EntryView


def rulebook(tmp_path, topics, editions):
    """Every rule cites the first, which the second edition revises."""
    game = tmp_path / f"{topics}-{editions}" / "content" / "game"
    game.mkdir(parents=True)
    listed = ", ".join(f"{{id: e{number}}}" for number in range(editions))
    (game / "game.yaml").write_text(f"format: 1\ntitle: Game\neditions: [{listed}]\n")
    for topic in range(topics):
        rules = [f"id: r{topic}-{number}, title: Rule, text: 'See [[r0-0]].'" for number in range(10)]
        rules[0] += ", revisions: [{edition: e1, text: New.}]" * (editions > 1 and topic == 0)
        written = "".join(f"  - {{{rule}}}\n" for rule in rules)
        (game / f"{topic}.yaml").write_text(f"title: Topic\nrules:\n{written}")
    return game.parent


def size(pages):
    return sum(len(write()) for write in pages.values())


@pytest.mark.slow
def test_ten_times_the_content_is_at_most_twelve_times_the_pages(tmp_path, pages_of):
    assert size(pages_of(rulebook(tmp_path, 100, 1))) < 12 * size(pages_of(rulebook(tmp_path, 10, 1)))


def test_editions_share_the_writing_and_the_bytes_of_what_they_share(tmp_path, pages_of, monkeypatch):
    few, written, face = size(pages_of(rulebook(tmp_path, 10, 2))), [], EntryView._html
    monkeypatch.setattr(EntryView, "_html", lambda card, at: written.append(card.id) or face(card, at))
    assert size(pages_of(rulebook(tmp_path, 10, 40))) < 1.02 * few
    assert len(written) == 10 * 10 + 1
