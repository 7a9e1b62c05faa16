"""Bounds on content and on work, well above real use, because content arrives from strangers."""

FILE_BYTES = 8_000_000
FILE_NODES = 500_000
"""Keys, values and lists in one file; a quarter of it without ruamel's C extension."""
FOLDER_NODES = 2_000_000
"""In all the files together, counting every 25 characters as one more."""
EDITIONS = 200
PROSE_LENGTH = 200_000
PHRASINGS = 50
"""Of one entry."""
SYNONYMS = 5_000
"""Of one game."""
PHRASE_LENGTH = 300
TRANSLATIONS = 100
"""Of one game."""
TRANSLATED_TEXTS = 100_000
"""In one PO file."""
CARDS = 20_000
"""Of one game."""
SYMBOLS = 500
SYMBOL_LENGTH = 40
"""Of one way to write a symbol, or of its glyph."""
PROBLEMS = 5_000
NESTING = 60
ALIAS_NODES = 100_000

EXPRESSION_LENGTH = 4_000
EXPRESSION_DEPTH = 40
TYPE_PARTS = 500
"""Fields of one record or row, counting those of the records in it."""
READ_DEPTH = 30
"""Values that read values, procedures that call procedures, and cancels of cancels."""
WINDOW_TRIGGERS = 500
STEP_DEPTH = 100
PROGRAM_STEPS = 20_000
OUTPUT_PHRASES = 200
"""Steps in one procedure, counting those of every call and trigger."""

NUMBER_DIGITS = 100
LIST_ITEMS = 10_000
TEXT_LENGTH = 10_000
DIE_FACES = 1_000
"""Of one die, or of all the dice in a value such as `3D6+1` together."""
DICE_BONUS = 1_000_000
EXPLOSIONS = 1_000
"""Times that one die of a replay may explode."""
POOL_DICE = 10_000
LOOP_ROUNDS = 10_000
BOARD_MODELS = 500
BOARD_CORNERS = 500
BOARD_INCHES = 10_000
BASE_MM = 1_000
HULL_CORNERS = 32

IMPORT_ENTRIES = 20_000
IMPORT_FILES = 20_000
IMPORT_LINES = 200_000
WORKBOOK_BYTES = 32_000_000
"""An xlsx or docx file, unpacked."""
WORKBOOK_CELLS = 400_000

BINDINGS = 500
"""Keys under `numbers` in one entry, with its examples."""
FOR_ALL_CASES = 10_000
SAMPLES, FEWEST_SAMPLES = 10_000, 100
"""Runs in an estimate."""
REPLAY_STEPS = 50_000
WORK = 5_000_000
"""Units that one replay, or one question about odds, may spend. A unit is about a microsecond."""
