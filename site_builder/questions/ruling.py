"""Writes an answered issue as a FAQ, beside the entry that it is about."""

import re
from pathlib import Path

from engine import entries, markup, nodes, parse_yaml, read_folder, suggestion
from site_builder.importing.matching.destination import existing_game
from site_builder.importing.matching.existing_game import ExistingGame
from site_builder.importing.matching.id_generation import new_ids
from site_builder.importing.reading.drafts import Draft, Page
from site_builder.importing.reading.markdown_words import as_title
from site_builder.importing.writing import staging, transaction
from site_builder.importing.writing.yaml_patch import Patch
from site_builder.importing.writing.yaml_text import Fields, Value, topic_file
from site_builder.questions.issue import Issue

_EXAMPLE_KEYS = ("run", "given", "dice", "choices", "expect", "odds", "open", "applies")
"""What a calculator writes. A stranger's example gets no words of its own onto the site."""
_FAQ_KEYS = ("id", "since", "removed")
_FENCED = re.compile(r"(?s)(`{3,})\w*\n(.*?)\n?\1")
_TOPIC = Page("questions", "Questions")


def add_ruling(issue: Issue, content: Path) -> tuple[str, list[Path]]:
    """Gives the FAQ's `game/id`, and the files written."""
    with transaction.exclusive(content):
        return _add(issue, content)


def _add(issue: Issue, content: Path) -> tuple[str, list[Path]]:
    game, about = _subject(issue, content)
    assert game.folder
    folder = content / game.folder.id
    faq = _faq(issue, game, about)
    path = game.written[about.id][0] if about and about.id in game.written else _TOPIC.path
    if topic := game.topics.get(path):
        file = Path(topic.place.file)
        patch = Patch(file.read_bytes(), str(file))
        if issue["Mistake"] and about:
            patch.add_field(patch.entry(about.id), "superseded_by", faq["id"])
        patch.add_items(patch.root, "faqs", [faq])
        files = {file.relative_to(folder).as_posix(): patch.result()}
    else:
        files = {f"{path}.yaml": topic_file(_TOPIC.title, {"faqs": [faq]}).encode()}
    staging.refuse_links(folder, files)
    transaction.write(folder, files)
    return f"{game.folder.id}/{faq['id']}", [folder / name for name in files]


def _subject(issue: Issue, content: Path) -> tuple[ExistingGame, entries.Entry | None]:
    game_id, _, id_ = issue["Entry"].partition("/")
    games = [each.id for each in read_folder(content)[0]]
    folder = existing_game(content, game_id, None) if game_id in games else None
    if folder is None:
        message = f"`### Entry` must start with one of the games: {', '.join(games)}."
        raise issue.refusal("Entry", message + suggestion(game_id, games))
    edition = issue["Edition"] or list(folder.editions)[-1]
    if edition not in folder.editions:
        raise issue.refusal("Edition", f"`### Edition` must be one of {', '.join(folder.editions)}.")
    game = ExistingGame(folder, edition)
    named = {str(name): each for each in game.present.values() for name in (*each.formerly, each.id)}
    if id_ and id_ not in named:
        message = f"The edition `{edition}` of `{game_id}` has no entry `{id_}`."
        raise issue.refusal("Entry", message + suggestion(id_, named))
    return game, named.get(id_)


def _refuse_repeat(issue: Issue, game: ExistingGame, question: str) -> None:
    """An answer is known by its source. One that has none is known by its question."""
    source = " ".join(issue["Source"].split())
    for each in game.prose.values():
        if not isinstance(each, entries.Faq) or each.answer.split() != issue["Answer"].split():
            continue
        if each.source == source if source else each.question == question:
            raise issue.refusal("Answer", f"This answer is there already, as `{each.id}`.")


def _faq(issue: Issue, game: ExistingGame, about: entries.Entry | None) -> Fields:
    question = as_title(" ".join(issue["Question"].split()))
    _refuse_repeat(issue, game, question)
    if issue["Mistake"]:
        if not (isinstance(about, entries.Faq) and about.in_force):
            message = "Only a FAQ in force is corrected by an answer. Revise any other entry by hand."
            raise issue.refusal("Mistake", message)
        question = about.question
    if not question:
        raise issue.refusal("Question", "There is no question. Write it below the line `### Question`.")
    rests_on = about.rules if isinstance(about, entries.Faq) else [about.id] if about else []
    linked = [mark.id for mark in markup.marks(issue["Answer"]) if isinstance(mark, markup.Link)]
    rules = [id_ for id_ in (*rests_on, *linked) if isinstance(game.present.get(id_), entries.Rule)]
    assert game.folder
    editions = list(game.folder.editions)
    at = editions.index(game.edition)
    fields: dict[str, Value] = {
        "id": next(iter(new_ids([Draft("faq", 0, _TOPIC, question, "")], game.ids).values())),
        "question": question,
        "answer": issue["Answer"],
        "rules": list(dict.fromkeys(rules)),
        "status": "ruling",
        "author": " ".join(issue["Author"].split()),
        "date": issue.date,
        "source": " ".join(issue["Source"].split()),
        "since": game.edition if at else None,
        "removed": next(iter(editions[at + 1 :]), None),
        "examples": _examples(issue),
    }
    return {key: value for key, value in fields.items() if value}


def _examples(issue: Issue) -> list[Fields]:
    """Read as plain data and written anew, so that nothing in it can reach beyond its place in the file."""
    if not (text := issue["Example"]):
        return []
    fenced = _FENCED.fullmatch(text)
    node, problems = parse_yaml(fenced[2] if fenced else text, issue.file)
    example = node[0] if isinstance(node, nodes.Items) and len(node) == 1 else node
    advice = "Copy it again from the calculator, or delete it."
    if problems or not isinstance(example, nodes.Fields) or "run" not in example:
        raise issue.refusal("Example", f"The example cannot be read. {advice}")
    if odd := [key for key in example if key not in _EXAMPLE_KEYS + _FAQ_KEYS]:
        raise issue.refusal("Example", f"A reader's example cannot have `{odd[0]}`. {advice}")
    return [{key: value for key, value in example.items() if key not in _FAQ_KEYS}]
