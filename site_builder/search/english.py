"""What the index knows of English. js/english.js has the forms of its words."""

SMALL_WORDS = frozenset(
    """
    a about am an and any are as at be been but by can could did do does doing for from get gets got had has
    have he her hes him his how i if im in into is it its ive just me much my of ok on or our she should so
    than that the their them then there theres these they this to u us was we were what whats when where
    which while who why will with would you your vs versus happen happens mean means work works rule rules
    actually also anyway dude dudes ever gonna gotta guy guys please really still thats
    """.split()  # noqa: SIM905
)
"""Words that shape a question, and say little of its subject."""
