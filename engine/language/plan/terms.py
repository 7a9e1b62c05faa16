"""Questions about terms, and ways to rebuild them, that several passes share."""

from engine.language.terms import Each, Op, Read, Term, parts

_MEASURES = frozenset(("gap", "in_sight", "models_met", "terrain_met", "along"))


def is_costly(term: Term) -> bool:
    """Whether remembering a term's value is cheaper than working it out again."""
    if isinstance(term, Each | Read) or (isinstance(term, Op) and term.name in _MEASURES):
        return True
    return any(map(is_costly, parts(term)))
