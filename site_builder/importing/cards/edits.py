"""A plan for cards as the new bytes of each file that it touches."""

from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from site_builder.importing.cards.columns import field_name
from site_builder.importing.cards.plan import CardPlan
from site_builder.importing.matching.import_plan import Change
from site_builder.importing.writing.game_files import GameFiles
from site_builder.importing.writing.yaml_text import Fields, topic_file

_TOPIC_CARDS = 200


def card_files(plan: CardPlan, folder: Path, title: str | None) -> dict[str, bytes]:
    """By path within the game's `folder`."""
    files, game = GameFiles(plan.into, folder), plan.into.game

    def copy_pictures(topic: str, changes: Sequence[Change]) -> None:
        for image in (str(each.fields["image"]) for each in changes if "image" in each.fields):
            files.add_picture(str(PurePosixPath(topic).parent / image), plan.pictures.found[image])

    for change in plan.changes:
        if change.action == "revised":
            files.revise(change.id, change.fields)
            copy_pictures(game.written[change.id][0], [change])
    added = [each for each in plan.changes if each.action == "added"]
    homes = [game.written[id_][0] for id_, card in game.cards.items() if card.kind_ == plan.kind]
    if added and homes and homes.count(homes[-1]) + len(added) <= _TOPIC_CARDS:
        patch = files.topic(homes[-1])
        patch.add_items(patch.root, "cards", [each.fields for each in added])
        copy_pictures(homes[-1], added)
    else:
        for start in range(0, len(added), _TOPIC_CARDS):
            part = added[start : start + _TOPIC_CARDS]
            path = files.free(f"cards-{plan.kind.replace('_', '-')}")
            heading = _plural(plan.kind) + f", from {part[0].fields['title']}" * bool(start or homes)
            files.new[f"{path}.yaml"] = topic_file(
                heading, {"cards": [each.fields for each in part]}
            ).encode()
            copy_pictures(path, part)
    if files.changed or plan.into.new_editions:
        _declare(plan, files, title)
    return files.result()


def _plural(kind: str) -> str:
    words = kind.replace("_", " ").capitalize()
    if words.endswith("y") and not words.endswith(("ay", "ey", "oy")):
        return f"{words[:-1]}ies"
    return words if words.endswith("s") else f"{words}s"


def _declare(plan: CardPlan, files: GameFiles, title: str | None) -> None:
    """Adds the kind, the fields and the options that `game.yaml` lacks."""
    fields: dict[str, Fields] = {}
    for heading, (name, type_) in plan.columns.fields.items():
        # An abbreviation keeps its capitals, and a word in another script its letters.
        plain = heading.isascii() and field_name(heading) == name and not heading.isupper()
        if name not in plan.declared:
            fields[name] = {**type_.declaration(), **({} if plain else {"label": heading})}
    own_record = {} if plan.record == plan.kind else {"record": plan.record}
    kind: Fields = {plan.kind: {"plural": _plural(plan.kind), **own_record}}
    game = plan.into.game.folder
    if game is None:
        files.describe_game(title, {"records": {plan.record: fields}, "kinds": kind})
        return
    files.describe_game(title, {})
    patch = files.game_file()
    if fields or not (plan.record in game.info.records or plan.kind in game.info.kinds):
        patch.add_within(("records", plan.record), fields)
    for name, options in plan.new_options():
        patch.add_words(("records", plan.record, name, "of"), options)
    if plan.kind not in game.info.kinds:
        patch.add_within(("kinds",), kind)
