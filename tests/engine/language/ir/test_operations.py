"""An operation cannot be added to one of its tables alone."""

import re

from engine.browser import js_codegen
from engine.language.ir.operations import BOARD_READS, PARTIAL, TOTAL, WALKS_ITS_LISTS
from engine.runtime import python_codegen

SIGNATURES = TOTAL | PARTIAL


def test_both_runtimes_write_every_operation():
    assert js_codegen.OPERATIONS.keys() == python_codegen._OPERATIONS.keys() == SIGNATURES.keys()
    assert SIGNATURES.keys() >= WALKS_ITS_LISTS


def test_every_operation_on_a_board_says_which_fields_it_reads():
    assert BOARD_READS.keys() == {name for name, each in SIGNATURES.items() if re.match(r"\(board\b", each)}
