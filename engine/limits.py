"""Bounds on content and on work, well above real use, because content arrives from strangers."""

FILE_BYTES = 8_000_000
NESTING = 60
ALIAS_NODES = 100_000

EXPRESSION_LENGTH = 4_000
EXPRESSION_DEPTH = 40
READ_DEPTH = 30
"""Values that read values, procedures that call procedures, and cancels of cancels."""
PROGRAM_STEPS = 20_000
"""Steps in one procedure, counting those of every call and trigger."""

NUMBER_DIGITS = 100
LIST_ITEMS = 10_000
TEXT_LENGTH = 10_000
DIE_FACES = 1_000
POOL_DICE = 10_000
LOOP_ROUNDS = 10_000
BOARD_MODELS = 500
BOARD_CORNERS = 500
BOARD_INCHES = 10_000

FOR_ALL_CASES = 10_000
REPLAY_STEPS = 50_000
WORK = 5_000_000
"""Units that one replay, or one question about odds, may spend. A unit is about a microsecond."""
