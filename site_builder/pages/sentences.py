"""Where a text's first sentence ends. In doubt it runs on, since half an answer is worse than a long one."""

import re

_STOP = re.compile(r"[.!?][\"”’»)]*(?=\s+(?P<next>\S)|\s*$)|[。！？]")
_ABBREVIATION = re.compile(
    r"""(?:
        (?<![\w'’]) (?: [^\W\d_]                                      # z. B., e.g., J. Smith
                      | (?!cm|mm) [B-DF-HJ-NP-TV-Zb-df-hj-np-tv-xz] [b-df-hj-np-tv-xz]+  # Sgt., Nr., bzw.
                      | Abs|Adm|Art|Capt|Col|Fig|Gen|Lieut|Maj|Mme|Prof|Rev|Sec|Vol
                      | approx|ca|env|esp|evtl|excl|fig|incl|inkl|para|resp|sog|viz )
      | \b (?:am|beim|dem|den|der|des|im|vom|zum|zur) \s \d+          # im 2. Zug
    )$""",
    re.VERBOSE,
)
_BEFORE_A_NUMBER = re.compile(r"(?i)(?:\w\s+nos?|\bmax|\bmin|\bart|\bsec)$")
_LONGEST_ABBREVIATION = 20


def sentence_end(text: str) -> int | None:
    """The offset just after the first sentence, if one ends in this text."""
    for stop in _STOP.finditer(text):
        before, following = text[: stop.start()][-_LONGEST_ABBREVIATION:], stop["next"] or ""
        abbreviated = stop[0] == "." and (
            _ABBREVIATION.search(before) or (following.isdigit() and _BEFORE_A_NUMBER.search(before))
        )
        in_brackets = text.count("(", 0, stop.end()) > text.count(")", 0, stop.end())
        if not (abbreviated or in_brackets or following.islower()):
            return stop.end()
    return None
