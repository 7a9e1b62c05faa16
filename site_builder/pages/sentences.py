"""Where a text's first sentence ends. In doubt it runs on, since half an answer is worse than a long one."""

import re

_STOP = re.compile(r"[.!?][\"”’»)]*(?!\xa0\S)(?=\s+(?P<next>\w+|\S)|\s*$)|[。！？]")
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
_SHORT_LAST_WORD = re.compile(r"(?P<previous>\S+)\s+(?P<word>[^\W\d_]{2,4})$")
_BEFORE_A_NOUN = re.compile(r"(?i)\d+\.?|an?|the|its|his|her|your|their|each|per|d(?:e[mnrs]|ie|as)|k?ein\w*")
_OPENER = re.compile(
    r"An?|The(?:n|y|re|ir|se)?|Th(?:is|at|ose)|Its?|S?[Hh]e|His|Her|Your?|We|If|When|But|And|So|Only|Each|Not?"
)
_LONGEST_ABBREVIATION = 20


def _is_title(before: str, following: str) -> bool:
    """Whether a short capitalised word stands before a name, as in "only Bro. Kell"."""
    last = _SHORT_LAST_WORD.search(before)
    if not last or _BEFORE_A_NOUN.fullmatch(last["previous"]) or _OPENER.fullmatch(following):
        return False
    return last["word"].istitle() and following.istitle()


def sentence_end(text: str) -> int | None:
    """The offset just after the first sentence, if one ends in this text."""
    for stop in _STOP.finditer(text):
        before, following = text[: stop.start()][-_LONGEST_ABBREVIATION:], stop["next"] or ""
        abbreviated = stop[0] == "." and (
            _ABBREVIATION.search(before)
            or _is_title(before, following)
            or (following[:1].isdigit() and _BEFORE_A_NUMBER.search(before))
        )
        in_brackets = text.count("(", 0, stop.end()) > text.count(")", 0, stop.end())
        if not (abbreviated or in_brackets or following[:1].islower()):
            return stop.end()
    return None
