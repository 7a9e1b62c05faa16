"""Which column of a sheet of questions holds what."""

import re
from collections.abc import Mapping, Sequence

from site_builder.importing.matching.id_generation import slug
from site_builder.importing.reading.sheets import Row

USUAL_NAMES = {
    "question": "question, q, query, faq, faq question, question text, frage, pregunta, domanda, vopros",
    "answer": "answer, a, response, reply, answer text, official answer, ruling, clarification, antwort, "
    "reponse, respuesta, risposta, otvet",
    "rules": "rule, rule number, rule no, rule id, rule ref, rule reference, related rule, reference, ref, "
    "cite, citation, see, see also, regel, regeln, regle, regla, section",
    "id": "id, faq id, slug",
    "topic": "topic, category, subject, chapter, thema",
    "date": "date, date answered, answered, answered on, updated, last updated, published, timestamp, "
    "datum, fecha",
    "source": "source, answered by, quelle",
    "status": "status",
    "author": "author, judge, ruled by, autor, auteur",
    "card": "card, card name, card id, card code, karte, carte, carta",
}
_HEADER_WITHIN = 50


def header_of(rows: Sequence[Row], named: Mapping[str, str]) -> tuple[int, dict[str, int]] | None:
    """The first row that names a question and an answer, and the place of each field in it.

    `named` gives a field the editor's own heading; an empty one leaves the field out.
    """
    for index, row in enumerate(rows[:_HEADER_WITHIN]):
        headings = [_key(cell) for cell in row.cells[:200]]
        places = {
            name: headings.index(_key(own)) for name, own in named.items() if own and _key(own) in headings
        }
        for name, usual in USUAL_NAMES.items():
            found = (headings.index(key) for key in map(_key, usual.split(",")) if key in headings)
            free = [place for place in found if place not in places.values()]
            if free and name not in named:
                places[name] = free[0]
        for name in sorted({"question", "answer"} - places.keys() - named.keys()):
            # A form's columns are headed "Your question" and the like.
            cells = enumerate(row.cells[:200])
            like = [
                at
                for at, cell in cells
                if slug(cell[:100]).split("-")[1:] == [name] and at not in places.values()
            ]
            places |= {name: like[0]} if len(like) == 1 else {}
        # Rulings on cards often have no question. On a sheet of the cards themselves, "A" is for attacks.
        about = (
            "card" if "card" in places and "question" not in places and "a" not in headings else "question"
        )
        if {about, "answer", *(name for name, own in named.items() if own)} <= places.keys():
            return index, places
    return None


def _key(heading: str) -> str:
    """ "Rule(s)", "RULES:" and "rule" are one heading."""
    return re.sub(r"(?<=..)s$", "", slug(heading[:100]).replace("-", ""))
