"""How the inputs and outputs of two versions of a procedure differ, in words."""

from collections.abc import Iterator, Mapping

from engine.language.ir import types as t
from engine.language.ir.inputs import Input
from engine.language.ir.json_values import format_value
from engine.language.ir.program import Program
from engine.language.ir.values import as_row
from engine.verify.situations.migrate_inputs import migrate_inputs, renamed_inputs
from engine.verify.situations.situation import written


def _options(wanted: Input) -> tuple[str, ...]:
    type_ = wanted.type.item if isinstance(wanted.type, t.ListOf) else wanted.type
    return type_.options if isinstance(type_, t.Choice) else ()


def _accepts(wanted: Input) -> str:
    ends = (
        f" {word} {format_value(end)}"
        for word, end in (("from", wanted.min), ("up to", wanted.max))
        if end is not None
    )
    return t.describe(wanted.type) + "".join(ends)


def _default(wanted: Input) -> str:
    return "none" if wanted.default is None else written(wanted.default, wanted)


def has_new_default(old: Input, new: Input) -> bool:
    if isinstance(new.type, t.ListOf) and new.type.unordered and isinstance(old.default, tuple):
        return new.default is None or set(as_row(old.default)) != set(as_row(new.default))
    if old.default is None or new.default is None:
        return old.default is not new.default
    return migrate_inputs({"it": old.default}, {"it": old}, {"it": new}) != {"it": new.default}


def _input_notes(old: Mapping[str, Input], new: Mapping[str, Input]) -> Iterator[str]:
    names = renamed_inputs(old, new)
    for name in (name for name in old if name not in new and name not in names.values()):
        yield f"The input `{name}` is gone, and is held at its default."
    for name, wanted in new.items():
        if (earlier := old.get(names.get(name, name))) is None:
            yield f"The input `{name}` is new."
            continue
        if name in names:
            yield f"The input `{names[name]}` is now called `{name}`."
        if (was := _accepts(earlier)) != (now := _accepts(wanted)):
            yield f"The input `{name}` took {was}, and now takes {now}."
        for ours, theirs, verb in ((wanted, earlier, "now also takes"), (earlier, wanted, "no longer takes")):
            if lone := [f"`{each}`" for each in _options(ours) if each not in _options(theirs)]:
                yield f"The input `{name}` {verb} {', '.join(lone)}, which only one version can answer."
        if has_new_default(earlier, wanted):
            was, now = _default(earlier), _default(wanted)
            can_quote = wanted.type != t.BOARD and was != now
            yield f"The default of `{name}` " + (
                f"was {was}, and is now {now}." if can_quote else "has changed."
            )


def notes(old: Program, new: Program) -> Iterator[str]:
    yield from _input_notes(old.inputs, new.inputs)
    ours, theirs = ([each.name for each in program.outputs] for program in (old, new))
    yield from (f"The output `{name}` is gone." for name in ours if name not in theirs)
    yield from (f"The output `{name}` is new." for name in theirs if name not in ours)
