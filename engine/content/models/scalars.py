"""What one scalar means. The field that holds it decides, not YAML's guess."""

import keyword
import re

from engine.content.models.ids import id_fault
from engine.content.parsing.commas import quoted
from engine.content.parsing.nodes import Fields, Items, Node, Scalar
from engine.problems import refusal, suggestion

TRUTHS = dict.fromkeys(("true", "yes", "on", "y"), True) | dict.fromkeys(("false", "no", "off", "n"), False)


def is_blank(node: Node) -> bool:
    """Whether a node is one of YAML's ways to write nothing."""
    return isinstance(node, Scalar) and not node.quoted and node.lower() in ("", "~", "null")


def words(node: Node, key: Scalar) -> Scalar:
    if isinstance(node, Scalar):
        if node.quoted or (node and node != "~"):
            return node
        if key.comment:
            message = f"YAML read this as a comment, so `{key}` is empty. Quote it: {quoted(key.comment)}"
            raise refusal("needs-quotes", message, key.place)
        raise refusal("empty-value", f"`{key}` has no value. Write one, or remove the key.", key.place)
    if isinstance(node, Items) and len(node) == 1 and isinstance(node[0], Items):
        message = f"YAML reads a text that starts with `[[` as a list. Quote it: {quoted(_as_yaml(node))}"
    elif isinstance(node, Fields) and len(node) == 1 and "" in node.values():
        message = f"YAML reads a text that starts with `{{` as a mapping. Quote it: {quoted(_as_yaml(node))}"
    elif isinstance(node, Fields):
        message = (
            f"`{key}` takes one value, but YAML reads a mapping here, because of a colon or a brace. "
            "If it is text, quote it, or put `|` before it and start it on a new line."
        )
    else:
        message = (
            f"`{key}` takes one value, but YAML reads a list here, because of a dash or a bracket. "
            "If it is text, quote it, or put `|` before it and start it on a new line."
        )
    raise refusal("needs-quotes", message, node.place)


def id_(node: Node, key: Scalar) -> Scalar:
    if isinstance(node, Items) and node and all(isinstance(item, Scalar | Items) for item in node):
        message = f"`{key}` takes one id, with no brackets around it."
        raise refusal("wrong-shape", message, node.place)
    scalar = words(node, key)
    if fault := id_fault(scalar):
        raise refusal("bad-id", fault, scalar.place)
    return scalar


def name(node: Node, key: Scalar) -> Scalar:
    scalar = words(node, key)
    if keyword.iskeyword(scalar) or scalar in ("true", "false"):
        message = (
            f"`{scalar}` means something of its own in expressions, so it cannot be a name. Choose another."
        )
        raise refusal("bad-name", message, scalar.place)
    if not scalar.isidentifier():
        better = "_".join(re.findall(r"\w+", scalar[:100]))
        message = (
            f"`{scalar[:100]}` cannot be a name. A name is letters, digits and `_`, and starts with a letter."
            + (f" Write `{better}`." if better.isidentifier() else "")
        )
        raise refusal("bad-name", message, scalar.place)
    return scalar


def expression(node: Node, key: Scalar) -> Scalar:
    """An expression may be a list, which YAML has taken apart, so it is spelled out again."""
    if not isinstance(node, Items):
        return words(node, key)
    if _holds_mapping(node):
        message = "YAML reads a colon or a brace in this list as a mapping. Quote the whole expression."
        raise refusal("needs-quotes", message, node.place)
    return Scalar.at(_as_yaml(node), node.place)


def _holds_mapping(node: Node) -> bool:
    return isinstance(node, Fields) or (isinstance(node, Items) and any(map(_holds_mapping, node)))


def _as_yaml(node: Node) -> str:
    if isinstance(node, Items):
        return f"[{', '.join(map(_as_yaml, node))}]"
    if isinstance(node, Fields):
        return f"{{{', '.join(node)}}}"
    return repr(str(node)) if node.quoted else node


def yes_or_no(node: Node, key: Scalar) -> bool:
    scalar = words(node, key)
    if scalar.lower() not in TRUTHS:
        raise refusal("bad-value", f"`{key}` is yes or no. Write `true` or `false`.", scalar.place)
    return TRUTHS[scalar.lower()]


def whole_number(node: Node, key: Scalar) -> int:
    scalar = words(node, key)
    if not (match := re.fullmatch(r"\+?(\d{1,18}|[1-9]\d{0,2}(?:[,_ ]\d{3}){1,5})(?:\.00?)?", scalar)):
        raise refusal("bad-value", f"`{key}` takes a whole number, written in digits.", scalar.place)
    return int(re.sub(r"\D", "", match[1]))


def one_of(options: tuple[str, ...], node: Node, key: Scalar) -> str:
    scalar = words(node, key)
    if scalar.lower() not in options:
        message = f"`{key}` cannot be `{scalar[:100]}`.{suggestion(scalar.lower(), options)}"
        raise refusal("bad-value", message, scalar.place)
    return scalar.lower()
