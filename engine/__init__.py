"""Ruleproof's engine: loads rules written in YAML, runs them, and proves their examples.

    game = engine.load("content").game("my-game")
    game.run("shoot", given={"shots": 2}, dice=[6, 1]).outputs
    game.odds("shoot", given={"shots": 2}, of="hits")

`__all__` is what every later release keeps. The other names here are lent to `site_builder`, which
ships with the engine and imports nothing deeper. Each is imported on first use, so that the command
line and the pytest plugin start quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from engine import limits as limits

__all__ = ["Game", "Odds", "Problem", "Replay", "Report", "Rulebook", "RuleproofError", "check", "load"]

_HOMES = {
    "checking": "Report check",
    "problems": "Problem RuleproofError Place refusal suggestion",
    "rulebook": "Game Rulebook load",
    "runtime.odds": "Odds",
    "runtime.replay.trace": "Replay",
    "browser": "RUNTIME",
    "content.models": "dates entries ids logic markup",
    "content.parsing": "nodes",
    "content.parsing.decoding": "read_text",
    "content.editions": "GameFolder",
    "content.folder": "read_folder",
    "content.parsing.reader": "parse_yaml read_yaml",
    "content.models.schema": "json_schema",
    "runtime.replay": "trace_text trace",
    "verify.charts": "Grid",
    "verify.process_pool": "cores",
    "verify.coverage": "Survivor cover",
    "verify.impact": "Impact compare",
    "verify.situations.comparison": "Difference",
    "verify.examples.proof": "Proof",
}

if TYPE_CHECKING:
    from engine.browser import RUNTIME as RUNTIME
    from engine.checking import Report, check
    from engine.content.editions import GameFolder as GameFolder
    from engine.content.folder import read_folder as read_folder
    from engine.content.models import dates as dates
    from engine.content.models import entries as entries
    from engine.content.models import ids as ids
    from engine.content.models import logic as logic
    from engine.content.models import markup as markup
    from engine.content.models.schema import json_schema as json_schema
    from engine.content.parsing import nodes as nodes
    from engine.content.parsing.decoding import read_text as read_text
    from engine.content.parsing.reader import parse_yaml as parse_yaml
    from engine.content.parsing.reader import read_yaml as read_yaml
    from engine.problems import Place as Place
    from engine.problems import Problem, RuleproofError
    from engine.problems import refusal as refusal
    from engine.problems import suggestion as suggestion
    from engine.rulebook import Game, Rulebook, load
    from engine.runtime.odds import Odds
    from engine.runtime.replay import trace as trace
    from engine.runtime.replay import trace_text as trace_text
    from engine.runtime.replay.trace import Replay
    from engine.verify.charts import Grid as Grid
    from engine.verify.coverage import Survivor as Survivor
    from engine.verify.coverage import cover as cover
    from engine.verify.examples.proof import Proof as Proof
    from engine.verify.impact import Impact as Impact
    from engine.verify.impact import compare as compare
    from engine.verify.process_pool import cores as cores
    from engine.verify.situations.comparison import Difference as Difference
else:

    def __getattr__(name):
        home = next((home for home, names in _HOMES.items() if name in names.split()), None)
        if home is None:
            raise AttributeError(f"module 'engine' has no attribute {name!r}")
        module = import_module(f"engine.{home}")
        globals()[name] = getattr(module, name, None) or import_module(f"engine.{home}.{name}")
        return globals()[name]
