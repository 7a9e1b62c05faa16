"""Writes plans as data for `js/odds`. A step or a block that several plans share is written once."""

from collections.abc import Iterable, Mapping

from engine.browser.js_codegen import ModuleBuilder, array, literal, struct
from engine.language.ir.program import DIE, Program
from engine.language.ir.terms import Formula, cost
from engine.language.plan import plan
from engine.language.plan import steps as s
from engine.language.plan.terms import is_costly


def questions(builder: ModuleBuilder, program: Program, asked: Mapping[str, Formula]) -> str:
    """A JavaScript Map from the name of each question to its plan and the type of its answer."""
    writer = _Writer(builder)
    pairs = [
        array([literal(name), struct(plan=writer.block(plan(program, of)), type=builder.type(of.term.type))])
        for name, of in asked.items()
    ]
    return f"new Map({array(pairs)})"


class _Writer:
    def __init__(self, builder: ModuleBuilder) -> None:
        self.builder = builder
        self.written: dict[s.Step, str] = {}

    def name(self, variable: str) -> str:
        return self.builder.hoist(literal(variable))

    def names(self, variables: Iterable[str]) -> str:
        return self.builder.hoist(array([self.name(each) for each in variables]))

    def priced(self, formula: Formula) -> str:
        # Its function pays for whole units itself, which leaves the odd eighths.
        costly, eighths = is_costly(formula.term), 1 + cost(formula.term) % 8
        written = self.builder.formula(formula)
        return self.builder.hoist(struct(formula=written, costly=literal(costly), eighths=str(eighths)))

    def block(self, block: s.Block) -> str:
        for step in block:
            if step not in self.written:
                self.written[step] = self.builder.hoist(self.step(step))
        return array([self.written[step] for step in block])

    def step(self, step: s.Step) -> str:
        """A field that is None is left out."""
        fields = {"step": literal(type(step).__name__), **self.fields(step)}
        if not isinstance(step, s.Forget):
            fields["place"] = self.builder.hoist(self.builder.place(step.place))
        if isinstance(step, s.Loop | s.Procedure | s.Memo):
            fields["body"] = self.block(step.body)
        if isinstance(step, s.Pool | s.Memo):
            fields |= {
                "reads": self.names(step.key),
                "gives": self.names(step.gives),
                "drops": self.names(sorted(step.drops)),
            }
        return struct(**{key: source for key, source in fields.items() if source})

    def fields(self, step: s.Step) -> Mapping[str, str | None]:
        match step:
            case s.Assign(_, variable, formula, counts, most):
                return {
                    "variable": self.name(variable),
                    "value": self.priced(formula),
                    "counts": counts and literal(counts),
                    "most": None if most is None else self.builder.constant(most),
                }
            case s.Forget(_, names):
                return {"names": self.names(sorted(names))}
            case s.Pool():
                return self.pool(step)
            case s.Fork(_, test, then, otherwise):
                return {
                    "test": self.priced(test),
                    "then": self.block(then),
                    "otherwise": self.block(otherwise),
                }
            case s.Repeat(count=count):
                return {"count": self.name(count)}
            case s.While(test=test, limit=limit, sure=sure):
                carries = self.names(sorted(step.carries)) if step.endless else None
                return {
                    "test": self.priced(test),
                    "limit": str(limit),
                    "sure": literal(sure),
                    "carries": carries,
                }
            case s.For(variable=variable, items=items):
                return {"variable": self.name(variable), "items": self.name(items)}
            case s.Memo(count=count, waits=waits):
                return {"count": count and self.name(count), "waits": literal(waits)}
            case s.Stop(_, what):
                return {"what": literal(what)}
            case s.Open(_, rule):
                return {"rule": literal(rule)}
            case s.Decide(_, written, options):
                offered = array([self.option(option) for option in options])
                return {"name": literal(written.name), "reads": self.names(step.key), "options": offered}
            case s.Procedure():
                return {}

    def pool(self, pool: s.Pool) -> Mapping[str, str | None]:
        formula = self.builder.formula
        tallies = [
            struct(
                variable=self.name(each.variable),
                formula=formula(each.formula, (DIE,)),
                fold=literal(each.fold),
            )
            for each in pool.tallies
        ]
        faces = [array([self.builder.constant(face), str(weight)]) for face, weight in pool.faces]
        return {
            "faces": self.builder.hoist(array(faces)),
            "count": self.name(pool.count),
            "rerolls": pool.rerolls and self.name(pool.rerolls),
            "kept": pool.kept and self.name(pool.kept),
            "keepLowest": "true" if pool.keep_lowest else None,
            "reroll": formula(pool.reroll, (DIE,)) if pool.reroll else None,
            "explode": formula(pool.explode, (DIE,)) if pool.explode else None,
            "capped": "true" if pool.capped else None,
            "dice": formula(pool.dice) if pool.dice else None,
            "deck": formula(pool.deck) if pool.deck else None,
            "rest": pool.rest and self.name(pool.rest),
            "ranking": self.builder.constant(pool.ranking) if pool.deck else None,
            "alike": None if pool.alike is None else array([formula(each, (DIE,)) for each in pool.alike]),
            "tallies": self.builder.hoist(array(tallies)),
        }

    def option(self, option: s.Option) -> str:
        over = [array([self.name(variable), self.builder.formula(items)]) for variable, items in option.over]
        needs = [self.builder.formula(need) for need in option.needs]
        return self.builder.hoist(struct(over=array(over), needs=array(needs), body=self.block(option.body)))
