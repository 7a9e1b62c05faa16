"""Ruleproof: loads rules written in YAML, runs them, and proves their examples.

    game = ruleproof.load("content").game("my-game")
    game.run("shoot", given={"shots": 2}, dice=[6, 1]).outputs
    game.odds("shoot", given={"shots": 2}, of="hits")

The names are those of `engine.__all__`. pytest imports this package in every project, and many
have an `engine` of their own, so ours is imported only when one of the names is used.
"""

from types import ModuleType
from typing import TYPE_CHECKING


def _engine() -> ModuleType:
    import engine

    if "RuleproofError" not in getattr(engine, "__all__", ()):
        raise ImportError(
            f"Ruleproof needs its own `engine` package, but Python finds {engine!r} first. "
            "Keep the rulebook in a project of its own, or rename the other `engine`."
        )
    return engine


if TYPE_CHECKING:
    from engine import *  # noqa: F403
else:

    def __getattr__(name):
        # Tools ask every loaded module for private names, which is no reason to import the engine.
        if name == "__all__" or (not name.startswith("_") and name in _engine().__all__):
            return getattr(_engine(), name)
        raise AttributeError(f"module 'ruleproof' has no attribute {name!r}")
