"""Nodes to models, by the models' own annotations.

pydantic's validation is all or nothing, and it reports paths. An editor needs every fault at its line
in one run, and the rest of a faulty entry checked too, so the annotations are compiled to readers
that report a fault, leave that part out and carry on.
"""

import datetime
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, partial
from itertools import pairwise
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeAlias, TypeVar, Union, get_args, get_origin

from engine import limits
from engine.content.models import scalars
from engine.content.models.base import Holds, Model, Words
from engine.content.models.dates import parse_date
from engine.content.models.entries import BaseEntry, Example, Revision
from engine.content.models.field_roles import field_types
from engine.content.models.game_info import FORMAT
from engine.content.models.key_rules import KEY_RULES
from engine.content.models.key_suggestions import SAMPLES, UNREVISED, meant_key, noun
from engine.content.models.markup import marks
from engine.content.parsing.commas import is_unclosed, joined, quoted
from engine.content.parsing.nodes import Fields, Items, Node, Scalar, words_in
from engine.content.parsing.reader import Document
from engine.content.problem_log import ProblemLog
from engine.problems import RuleproofError, refusal

M = TypeVar("M", bound=Model)


Reader: TypeAlias = Callable[[Node, Scalar, ProblemLog], Any]
"""Reads the node under a key. It raises, or gives None having reported, if nothing can be kept."""


_PRINTING = ("text", "answer", "intro", "say")
"""The keys under which `{name}` prints a value."""


def read_as(model: type[M], document: Document, log: ProblemLog) -> M | None:
    """As much of a file as can be kept."""
    log.problems += document.problems
    log.lost |= document.lost
    if (root := document.root) is None:
        return None
    reported = len(log.problems)
    kept: M | None = _attempt(_reader(model), root, Scalar.at(noun(model), root.place), log)
    if not document.whole:
        # What the file seems to lack at its top may be in the part that was cut out.
        own = log.problems[reported:]
        log.problems[reported:] = [
            each for each in own if (each.code, each.place) != ("missing-key", root.place)
        ]
    return kept


def _attempt(reader: Reader, node: Node, key: Scalar, log: ProblemLog) -> Any:
    try:
        value = reader(node, key, log)
    except RuleproofError as error:
        if not (isinstance(node, Scalar) and node.mended):
            log.problems += error.problems
        value = None
    if value is None:
        log.lost |= words_in(node)
    return value


def _prose(node: Node, key: Scalar, log: ProblemLog) -> Scalar:
    scalar = scalars.words(node, key)
    if len(scalar) > limits.PROSE_LENGTH:
        message = f"This text is over the limit of {limits.PROSE_LENGTH:,} characters. Split it up."
        raise refusal("limit", message, scalar.place)
    if scalar.comment:
        message = (
            f"YAML read `{scalar.comment[:80]}` as a comment, so it is not a part of the text. If it should "
            f"be, quote it: {quoted(f'{scalar} {scalar.comment}')}. If not, put the comment on its own line."
        )
        log.warning("became-comment", message, scalar.place)
    return _with_plain_symbols(scalar, log) if log.spellings and key in _PRINTING else scalar


def _with_plain_symbols(text: Scalar, log: ProblemLog) -> Scalar:
    """A symbol such as `{T}` gets a backslash, so that nothing later takes it for an output."""
    starts = [mark.start for mark in marks(text) if text[mark.start : mark.end] in log.spellings]
    plain = Scalar("\\".join(text[start:end] for start, end in pairwise([0, *starts, len(text)])))
    vars(plain).update(vars(text))
    return plain


def _plainly(read: Callable[[Node, Scalar], Any]) -> Reader:
    return lambda node, key, _: read(node, key)


_READERS: dict[object, Reader] = {
    Holds.WORDS: _plainly(scalars.words),
    Holds.PROSE: _prose,
    Holds.ID: _plainly(scalars.id_),
    Holds.NAME: _plainly(scalars.name),
    Holds.EXPRESSION: _plainly(scalars.expression),
    Holds.VALUE: lambda node, *_: node,
    bool: _plainly(scalars.yes_or_no),
    int: _plainly(scalars.whole_number),
    datetime.date: lambda node, key, _: parse_date(scalars.words(node, key), place=node.place),
}


def _word_or_words(node: Node, key: Scalar, log: ProblemLog) -> Any:
    word = _READERS[Holds.WORDS]
    return _list(word, node, key, log) if isinstance(node, Items) else word(node, key, log)


_ONE_WORD = (_READERS[Holds.WORDS], _READERS[Holds.ID], _READERS[Holds.NAME], _word_or_words)


def _reader(hint: Any) -> Reader:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return next((_READERS[part] for part in parts if isinstance(part, Holds)), None) or _reader(parts[0])
    if origin is Literal:
        return _plainly(partial(scalars.one_of, parts))
    if origin is tuple:
        return partial(_list, _reader(parts[0]))
    if origin is dict:
        return partial(_mapping, _reader(parts[0]), _reader(parts[1]))
    if hint == Words | tuple[Words, ...]:
        return _word_or_words
    if origin in (Union, UnionType):
        first, *others = [_reader(part) for part in parts if part is not NoneType]
        models = [part for part in parts if part is not NoneType][1:]
        return partial(_either, first, dict(zip(models, others, strict=True))) if others else first
    return _READERS.get(hint) or partial(_model, hint)


def _either(scalar: Reader, mappings: dict[Any, Reader], node: Node, key: Scalar, log: ProblemLog) -> Any:
    """A mapping is read as the model that has most of its keys."""
    if not isinstance(node, Fields):
        return scalar(node, key, log)
    model = max(mappings, key=lambda each: len(node.keys() & getattr(each, "model_fields", {}).keys()))
    return mappings[model](node, key, log)


def _list(item: Reader, node: Node, key: Scalar, log: ProblemLog) -> tuple[Any, ...]:
    """One item, where a list is wanted, is a list of one."""
    nodes: list[Node] = node if isinstance(node, Items) else [] if scalars.is_blank(node) else [node]
    if item is _READERS[Holds.EXPRESSION]:
        nodes = _whole_expressions(nodes, log)
    elif item in _ONE_WORD and isinstance(node, Scalar) and "," in node and not node.quoted:
        log.error("wrong-shape", f"Put a list in brackets: `{key}: [{node[:80]}]`.", node.place)
        nodes = [Scalar.at(part.strip(), node.place) for part in node.split(",") if part.strip()]
    return tuple(value for each in nodes if (value := _attempt(item, each, key, log)) is not None)


def _whole_expressions(nodes: list[Node], log: ProblemLog) -> list[Node]:
    groups: list[list[Node]] = []
    depth = 0
    for node in nodes:
        if depth > 0 and isinstance(node, Scalar):
            groups[-1].append(node)
            depth += node.count("(") - node.count(")")
        else:
            groups.append([node])
            depth = str(node).count("(") - str(node).count(")") if is_unclosed(node) else 0
    return [joined(group, log.problems) for group in groups]


def _mapping(keys: Reader, values: Reader, node: Node, key: Scalar, log: ProblemLog) -> dict[Any, Any]:
    if scalars.is_blank(node):
        return {}
    if not isinstance(node, Fields):
        message = f"`{key}` takes `name: value` pairs, with a space after each colon and no dash before them."
        raise refusal("wrong-shape", message, node.place)
    kept = {}
    for name, each in node.items():
        good = _attempt(keys, name, key, log) is not None
        if (value := _attempt(values, each, name, log)) is not None and good:
            kept[name] = value
        else:
            log.lost |= words_in(name)
    return kept


_PLACEHOLDERS = {"format": FORMAT, "outputs": ()}


@dataclass(frozen=True)
class _ModelSpec:
    """How to read one model. Its mappings go by the keys that editors write."""

    model: type[Model]
    blank: Model
    fields: Mapping[str, tuple[str, Reader]]
    required: Mapping[str, object]
    """For each, what stands in for it so that the rest can be checked, or None if nothing can."""


@cache
def _model_spec(model: type[Model]) -> _ModelSpec:
    hints = field_types(model)
    names = [name for name in model.model_fields if name not in ("place", "replaces")]
    fields = {name.rstrip("_"): (name, _reader(hints[name])) for name in names}
    if issubclass(model, BaseEntry):
        fields["revisions"] = ("revisions", partial(_list, partial(_revision, model)))
    required = {
        name.rstrip("_"): Scalar("") if Holds.PROSE in get_args(hints[name]) else _PLACEHOLDERS.get(name)
        for name in names
        if model.model_fields[name].is_required()
    }
    return _ModelSpec(model, model.model_construct(), fields, required)


def _corrected_keys(spec: _ModelSpec, node: Node, key: Scalar, log: ProblemLog) -> dict[Scalar, Node]:
    """A mapping under the keys that it was meant to have."""
    if not isinstance(node, Fields):
        example = ", ".join(f"`{each}:`" for each in (spec.required or list(spec.fields)[:2]))
        shape = (
            f"such as `{SAMPLES[spec.model]}`" if spec.model in SAMPLES else f"with keys such as {example}"
        )
        message = (
            f"This should be {noun(spec.model)}, {shape}. "
            "Check the dashes, the indentation, and that a space follows each colon."
        )
        raise refusal("wrong-shape", message, key.place if node == "" else node.place)
    if node.keys() <= spec.fields.keys():
        return node
    written: dict[Scalar, Node] = {}
    taken: set[str] = set(node)
    for name, value in node.items():
        if name in spec.fields:
            written[name] = value
            continue
        if meant := meant_key(name, spec.model, spec.fields, taken, log):
            taken.add(meant)
            written[Scalar.at(meant, name.place)] = value
        else:
            log.lost |= words_in(value) | words_in(name)
    return written


def _model(model: type[Model], node: Node, key: Scalar, log: ProblemLog) -> Model | None:
    spec = _model_spec(model)
    written = _corrected_keys(spec, node, key, log)
    values: dict[str, Any] = {"place": node.place}
    for each, child in written.items():
        name, reader = spec.fields[each]
        if (value := _attempt(reader, child, each, log)) is not None:
            values[name] = value
    if model is Example and "id" not in written:
        values["id"] = Scalar.at("", node.place)
    for needed, stand_in in spec.required.items():
        if spec.fields[needed][0] in values:
            continue
        if needed not in written:
            message = f"`{needed}` is missing: {noun(model)} needs it. Add a line that starts `{needed}:`."
            log.error("missing-key", message, node.place)
        values[spec.fields[needed][0]] = stand_in
    if any(values[spec.fields[needed][0]] is None for needed in spec.required):
        return None
    built = spec.blank.model_copy(update=values)
    if (shape := KEY_RULES.get(model)) and (problems := list(shape(built, written))):
        read = [child for each, child in written.items() if spec.fields[each][0] in values]
        # Where a part was left out or misread, the shape's faults may be no more than its echo.
        if len(read) == len(node) and not any(getattr(each, "mended", False) for each in read):
            log.problems += problems
        if not isinstance(built, BaseEntry):
            return None
    return built


@cache
def _revision_spec(model: type[BaseEntry]) -> _ModelSpec:
    revised = {key: pair for key, pair in _model_spec(model).fields.items() if key not in UNREVISED}
    own = _model_spec(Revision)
    return _ModelSpec(Revision, own.blank, {**own.fields, **revised}, own.required)


def _revision(model: type[BaseEntry], node: Node, key: Scalar, log: ProblemLog) -> Model | None:
    """The fields that a revision replaces sit beside its own. A blank one goes back to its default."""
    spec, own = _revision_spec(model), Fields()
    own.place = node.place
    replaces: dict[str, object] = {}
    for each, child in _corrected_keys(spec, node, key, log).items():
        name, reader = spec.fields[each]
        if name in Revision.model_fields:
            own[each] = child
        elif scalars.is_blank(child) and each not in _model_spec(model).required:
            replaces[name] = getattr(_model_spec(model).blank, name)
        elif (value := _attempt(reader, child, each, log)) is not None:
            replaces[name] = value
    revision = _model(Revision, own, key, log)
    return revision and revision.model_copy(update={"replaces": replaces})
