"""Markdown on one line, so that two texts are equal just when a reader would see the same."""

from engine.content.models.markup import block_parser


def one_line(text: str) -> str:
    """Wrapping is dropped. `¶` starts a block, `→` is a level of nesting and `↵` is a forced line end."""
    pieces: list[str] = []
    depth, marked = 0, True
    for token in block_parser().parse(text):
        kind = token.type.removesuffix("_open")
        if kind in ("paragraph", "list_item", "blockquote", "heading", "tr", "fence", "code_block", "hr"):
            if not marked:
                pieces += ["¶", "→" * depth]
            marked = kind in ("list_item", "blockquote")
            bullet = f"{token.info}." if token.info else "-"
            pieces.append({"list_item": bullet, "heading": token.tag, "hr": "---"}.get(kind, token.markup))
        if token.type.startswith(("list_item_", "blockquote_")):
            depth += token.nesting
            marked = token.nesting > 0
        elif kind in ("th", "td"):
            pieces.append("|")
        elif kind == "inline":
            pieces.append(token.content.replace("  \n", " ↵ "))
        elif kind in ("fence", "code_block"):
            pieces.append(token.content.replace(" ", "·").replace("\n", " ↵ "))
    return " ".join(" ".join(pieces).split())
