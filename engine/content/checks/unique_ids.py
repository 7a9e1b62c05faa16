"""An id, present or former, is an address, so it belongs to one entry."""

from engine.content.models.entries import Entry, Example
from engine.content.models.ids import folded
from engine.content.parsing.nodes import Scalar, words_in
from engine.content.problem_log import ProblemLog
from engine.content.revisions import Span
from engine.problems import Problem


def check_unique(families: list[list[Span]], log: ProblemLog) -> list[Span]:
    """The spans to keep. A family is the versions of one written entry and of the examples inside it."""
    owners: dict[str, tuple[int, list[Span]]] = {}
    kept = []
    for family, spans in enumerate(families):
        for span in spans:
            entry = span.entry
            if not entry.id:
                if isinstance(entry, Example):
                    message = (
                        "`id` is missing: an example outside a FAQ needs it. Add a line that starts `id:`."
                    )
                    log.error("missing-key", message, entry.place)
                continue
            owner, earlier = owners.setdefault(folded(entry.id), (family, []))
            if not earlier or (owner == family and _follows(span, earlier[-1])):
                earlier.append(span)
                kept.append(span)
            else:
                log.problems.append(_duplicate(entry.id, earlier[0].entry))
                log.lost |= {entry.id, *words_in(" ".join(_declared(entry)))}
    _check_former(kept, {id: spans[0].entry for id, (_, spans) in owners.items()}, log)
    return kept


def _follows(span: Span, before: Span) -> bool:
    """A FAQ's revision may list an example again, under the id that it had."""
    same = span.entry.id == before.entry.id and span.entry.kind == before.entry.kind
    return same and span.editions.start >= before.editions.stop


def _declared(entry: Entry) -> list[str]:
    return [name for key in ("tables", "defines") for name in getattr(entry, key, ())]


def _duplicate(id: Scalar, first: Entry) -> Problem:
    if id == first.id:
        clash = f"The id `{id}` is used twice: here, and by the {first.kind} at {first.id.place}."
    else:
        clash = f"The id `{id}` differs only in case from `{first.id}`, the {first.kind} at {first.id.place}."
    return Problem("duplicate-id", f"{clash} Give one of them another id.", id.place)


def _check_former(spans: list[Span], present: dict[str, Entry], log: ProblemLog) -> None:
    claimed: dict[str, tuple[Scalar, Entry]] = {}
    for span in spans:
        for former in span.entry.formerly:
            first, owner = claimed.setdefault(folded(former), (former, span.entry))
            if other := present.get(folded(former)):
                clash = f"is still the id of the {other.kind} at {other.id.place}"
            elif owner.id != span.entry.id:
                clash = f"is also a former id of `{owner.id}`, at {first.place}"
            else:
                continue
            message = f"`{former}` {clash}. An old link can lead to only one entry, so remove it here."
            log.error("duplicate-id", message, former.place)
