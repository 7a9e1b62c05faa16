"""Ruleproof's engine: loads rules written in YAML, runs them, and proves their examples.

`__all__` is what every later release keeps, here and as `ruleproof`. The other names are lent to
`site_builder`, which ships with the engine and otherwise imports only `messages`, `views` and
`language.wording`. To lend one more, add its import below. Each import is carried out on first use, so that
`--help` is quick.
"""

import ast
from pathlib import Path
from typing import TYPE_CHECKING

from engine import limits as limits

__all__ = ["Game", "Odds", "Problem", "Replay", "Report", "Rulebook", "RuleproofError", "check", "load"]

if TYPE_CHECKING:
    from engine.browser import RUNTIME as RUNTIME
    from engine.browser.linking import as_expression as as_expression
    from engine.browser.linking import exported_names as exported_names
    from engine.browser.linking import imported_paths as imported_paths
    from engine.checking import Report, check
    from engine.checking import finish_check as finish_check
    from engine.checking import start_check as start_check
    from engine.content.checks.rule_equality import has_logic as has_logic
    from engine.content.editions import GameFolder as GameFolder
    from engine.content.folder import read_folder as read_folder
    from engine.content.languages import language_code as language_code
    from engine.content.languages import number_marks as number_marks
    from engine.content.models import dates as dates
    from engine.content.models import entries as entries
    from engine.content.models import field_roles as field_roles
    from engine.content.models import game_info as game_info
    from engine.content.models import ids as ids
    from engine.content.models import logic as logic
    from engine.content.models import markup as markup
    from engine.content.models.schema import json_schema as json_schema
    from engine.content.parsing import nodes as nodes
    from engine.content.parsing.decoding import encoding_of as encoding_of
    from engine.content.parsing.decoding import read_text as read_text
    from engine.content.parsing.reader import parse_yaml as parse_yaml
    from engine.content.parsing.reader import read_yaml as read_yaml
    from engine.content.translations import po_checks as po_checks
    from engine.content.translations.po_file import PoMessage as PoMessage
    from engine.content.translations.po_file import read_po as read_po
    from engine.content.translations.translation import Share as Share
    from engine.content.translations.updating import updated_po as updated_po
    from engine.game import Game
    from engine.language.boards.bases import base_size as base_size
    from engine.language.ir.descriptions import Description as Description
    from engine.language.ir.descriptions import InputDescription as InputDescription
    from engine.language.ir.dice import as_dice as as_dice
    from engine.language.ir.inputs import CARD_ID as CARD_ID
    from engine.language.ir.json_values import Json as Json
    from engine.problems import Place as Place
    from engine.problems import Problem, RuleproofError
    from engine.problems import refusal as refusal
    from engine.problems import suggestion as suggestion
    from engine.progress import Progress as Progress
    from engine.rulebook import Rulebook, load
    from engine.runtime.odds import Odds
    from engine.runtime.replay import trace as trace
    from engine.runtime.replay.trace import Replay
    from engine.verify.charts import Grid as Grid
    from engine.verify.coverage import Survivor as Survivor
    from engine.verify.coverage import cover as cover
    from engine.verify.examples.proof import Proof as Proof
    from engine.verify.impact import Impact as Impact
    from engine.verify.impact import compare as compare
    from engine.verify.impact.entry_changes import EntryChange as EntryChange
    from engine.verify.impact.entry_changes import FieldChange as FieldChange
    from engine.verify.impact.entry_changes import title_of as title_of
    from engine.verify.impact.translation_changes import TranslationChange as TranslationChange
    from engine.verify.process_pool import cores as cores
    from engine.verify.situations.comparison import Difference as Difference
    from engine.verify.translations import updated_translation as updated_translation
else:
    _MODULE_OF = {
        alias.name: node.module
        for node in ast.walk(ast.parse(Path(__file__).read_bytes()))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("engine.")
        for alias in node.names
    }

    def __getattr__(name):
        if name not in _MODULE_OF:
            raise AttributeError(f"module 'engine' has no attribute {name!r}")
        globals()[name] = getattr(__import__(_MODULE_OF[name], fromlist=[name]), name)
        return globals()[name]
