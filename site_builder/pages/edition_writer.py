"""Writing about one edition, in a way that shows which other editions would read the same."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from markupsafe import Markup

from engine import Proof
from engine.language.wording import Line, describe_logic
from engine.views import RuleLink
from site_builder import addresses
from site_builder.pages.badges import proof_badge
from site_builder.pages.book import EditionView
from site_builder.pages.cards import calculators_for, face
from site_builder.pages.entry_summary import Mention, heading
from site_builder.pages.presets import profile
from site_builder.pages.prose import plain
from site_builder.pages.rendering import macro
from site_builder.pages.working import Working, working

T = TypeVar("T")


def _noted(question: Callable[[EditionView, str], T]) -> Callable[["Writer", str], T]:
    return lambda writer, id_: writer._ask(question, id_)


def _lacks(view: EditionView, id_: str) -> bool:
    """Whether an entry of this game is only in other editions."""
    return "/" not in id_ and view.entry(id_).id not in view.game.entries


class Writer:
    """All that a template may know of an edition. It notes each fact that it is asked for."""

    def __init__(self, view: EditionView, root: str = "") -> None:
        self.book = view.book
        self.root = root or addresses.entry_to_root()
        self._view = view
        self._asked: dict[tuple[Callable[[EditionView, str], object], str], object] = {}
        self._workings: dict[Proof, Working] = {}

    def agrees_with(self, view: EditionView) -> bool:
        """Whether all that has been written so far is true of that edition too."""
        return all(
            (other := question(view, id_)) is answer or other == answer
            for (question, id_), answer in self._asked.items()
        )

    def _ask(self, question: Callable[[EditionView, str], T], id_: str) -> T:
        answer = self._asked[question, id_] = question(self._view, id_)
        return answer

    entry = _noted(EditionView.entry)
    mention = _noted(EditionView.mention)
    lacks = _noted(_lacks)
    proofs = _noted(EditionView.proofs)
    unreviewed = _noted(EditionView.unreviewed)
    is_untranslated = _noted(EditionView.is_untranslated)
    charts = _noted(EditionView.charts)
    calculator = _noted(EditionView.calculator)
    profile = _noted(profile)
    face = _noted(face)
    calculators_for = _noted(calculators_for)
    proof_badge = _noted(proof_badge)

    def connections(self, id_: str) -> Mapping[str, Sequence[str]]:
        """The ids of the entries that bear on this one, by the way in which they do."""
        ways: defaultdict[str, list[str]] = defaultdict(list)
        for way, other in self._ask(EditionView.connections, id_):
            ways[way].append(other)
        return dict(ways)

    def unofficial(self, id_: str) -> list[Mention]:
        """The rules that decided an entry's proofs and that the game's makers did not give."""
        deciding = {rule for proof in self.proofs(id_) for rule in self.working(proof).html.rules}
        rules = map(self.mention, sorted(deciding))
        return [rule for rule in rules if rule.status not in ("official", "ruling")]

    def working(self, proof: Proof) -> Working:
        if proof not in self._workings:
            run, game = proof.example.run, self._view.game
            description, module = self._ask(EditionView.description, run), self._ask(EditionView.module, run)
            self._workings[proof] = working(
                game, proof, description, module, self.book.calculators, self._rule_link
            )
        return self._workings[proof]

    def _rule_link(self, id_: str) -> RuleLink:
        about = self.mention(id_)
        return RuleLink(about.name, about.heading, self.root + about.url)

    def logic(self, id_: str) -> tuple[Line, ...]:
        return describe_logic(self.entry(id_), lambda other: self.mention(other).name)

    def link(self, id_: str, words: Markup | None = None) -> Markup:
        about = self.mention(id_)
        if words and about.number and self.book.has_had_number(about.id, words.unescape()):
            words = Markup.escape(about.number)  # A cited number follows its rule through a renumbering.
        return macro("parts.html", "link")(about, self.root, words)

    def cite(self, id_: str) -> Markup:
        """A link that gives a rule's number with its title."""
        about = self.mention(id_)
        return macro("parts.html", "link")(about, self.root, about.heading)

    def heading(self, title: str) -> str:
        return heading(title, self.book.latest)

    def prose(self, text: str | None, outputs: Mapping[str, str] | None = None) -> Markup:
        html = self.book.parse(text, self.root).filled(self.link, outputs or {}) if text else Markup()
        return self.book.untranslated.blocks(text, html)

    def text(self, id_: str) -> Markup:
        return self.prose(self.entry(id_).body, self._ask(EditionView.outputs, id_))

    def plain_text(self, id_: str) -> str:
        return plain(self.text(id_))

    def gist(self, id_: str) -> str:
        """Its plain text, after its stat line if it is a card."""
        line = self.face(id_).line if self.entry(id_).kind == "card" else ""
        return " · ".join(filter(None, (line, self.plain_text(id_))))

    def answer(self, id_: str) -> tuple[Markup, Markup]:
        """A FAQ's short answer, and its reason."""
        body = self.entry(id_).body or ""
        short, reason = self.book.parse(body, self.root).answered(
            self.link, self._ask(EditionView.outputs, id_)
        )
        return short, self.book.untranslated.blocks(body, reason)

    def lang(self, id_: str) -> Markup:
        """Attributes for an element that holds some of an entry's text."""
        untranslated = self.book.untranslated
        return untranslated.attributes if self.entry(id_).body in untranslated else Markup()


@dataclass(frozen=True)
class Variant(Generic[T]):
    editions: list[str]
    content: T


def variants(views: Sequence[EditionView], write: Callable[[Writer], T], root: str = "") -> list[Variant[T]]:
    """Each different thing that `write` gives in these editions, the latest first."""
    found: list[Variant[T]] = []
    writer: Writer | None = None
    for view in reversed(views):
        if writer is None or not writer.agrees_with(view):
            writer = Writer(view, root)
            content = write(writer)
            if not found or found[-1].content != content:
                found.append(Variant([], content))
        found[-1].editions.append(view.id)
    return found
