"""A proof's board and timeline as HTML."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from engine import Game, Proof
from site_builder.pictures.drawing import draw
from site_builder.pictures.scene import Scene, inches, read_scene
from site_builder.pictures.timeline import moments

STYLESHEET = Path(__file__).with_name("pictures.css")

_LOADER = ChoiceLoader([PackageLoader(__package__), PackageLoader("site_builder")])
_TEMPLATES = Environment(loader=_LOADER, autoescape=True, undefined=StrictUndefined)
_TEMPLATES.filters["inches"] = inches
_TEMPLATES.filters["px"] = lambda pixels: f"{round(pixels, 1) + 0:g}"


def board_picture(game: Game, proof: Proof) -> Markup | None:
    """The example's board to scale, with what decided it. None if there is nothing on a board."""
    description = game.describe(proof.example.run)
    if description["board"] is None:
        return None
    return _figure(read_scene(description, proof.given, proof.replay))


def layout_picture(board: Mapping[str, object]) -> Markup | None:
    """A board on which nothing has been run."""
    return _figure(read_scene({"board": "board", "inputs": ()}, {"board": board}, None))


def _figure(scene: Scene) -> Markup | None:
    if not scene.models and not scene.terrain:
        return None
    return _render("board.html", scene=scene, drawing=draw(scene))


def timeline(proof: Proof, link: Callable[[str], Markup]) -> Markup | None:
    """What happened, in order, and the rules that fired. None if order plays no part in the run."""
    happened = moments(proof.replay.trace) if proof.replay else ()
    return _render("timeline.html", moments=happened, link=link) if happened else None


def _render(template: str, **values: object) -> Markup:
    """On one line, because a blank line would hand the rest back to Markdown."""
    return Markup(re.sub(r"\s*\n\s*", " ", _TEMPLATES.get_template(template).render(values)).strip())
