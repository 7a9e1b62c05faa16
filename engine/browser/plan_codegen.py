"""Writes plans as data for `js/odds`. A step or a block that several plans share is written once."""

from collections.abc import Iterable, Mapping

from engine.browser.js_codegen import ModuleBuilder, array, literal, struct
from engine.language.ir.program import DIE, Program
from engine.language.ir.terms import Formula, Op, cost
from engine.language.ir.walk import find_all
from engine.language.plan import best_play, plan, planned
from engine.language.plan import steps as s
from engine.language.plan.terms import is_costly
from engine.language.plan.totals import counters


def questions(builder: ModuleBuilder, program: Program, asked: Mapping[str, Formula]) -> str:
    """A JavaScript Map from the name of each question to its plan and the type of its answer."""
    writer = _Writer(builder)
    pairs = [
        array([literal(name), struct(plan=writer.block(plan(program, of)), type=builder.type(of.term.type))])
        for name, of in asked.items()
    ]
    return f"new Map({array(pairs)})"


def goals(builder: ModuleBuilder, program: Program) -> str:
    """For each decision with a goal: its aim, and how to find a replay's position in its policy."""
    writer = _Writer(builder)
    procedures = {each.id: each for each in find_all([program], Program)}
    written = []
    for goal, step in best_play(program).items():
        aim = procedures[goal.procedure].goals[goal.number]
        is_chance = isinstance(aim.term, Op) and aim.term.name == "int"
        plain = {"procedure": goal.procedure, "number": goal.number, "aim": aim.text, "isChance": is_chance}
        written.append(struct(**{key: literal(each) for key, each in plain.items()}, **writer.goal(step)))
    return array(written)


class _Writer:
    def __init__(self, builder: ModuleBuilder) -> None:
        self.builder = builder
        self.written: dict[s.Step, str] = {}
        self.policies: dict[s.Policy, str] = {}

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
            fields["place"] = self.builder.hoist(self.builder.place(step.place, always=True))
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
                return {
                    "count": count and self.name(count),
                    "waits": literal(waits),
                    "counters": self.names(counters(step)) if waits else None,
                }
            case s.Stop(_, what):
                return {"what": literal(what)}
            case s.Open(_, rule):
                return {"rule": literal(rule)}
            case s.Decide(_, written, options):
                offered = array([self.option(option) for option in options])
                asked = {"name": literal(written.name), "reads": self.names(step.key), "options": offered}
                return asked | self.goal(step)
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
            "matched": "true" if pool.matched else None,
            "alike": None if pool.alike is None else array([formula(each, (DIE,)) for each in pool.alike]),
            "tallies": self.builder.hoist(array(tallies)),
        }

    def goal(self, step: s.Decide) -> dict[str, str]:
        if not (step.policy and step.knows):
            return {}
        if step.policy not in self.policies:
            turns = [array([str(number), self.turn(turn)]) for number, turn in step.policy.turns.items()]
            self.policies[step.policy] = self.builder.hoist(f"new Map({array(turns)})")
        return {"policy": self.policies[step.policy], "knows": self.builder.formula(step.knows)}

    def turn(self, turn: s.Turn) -> str:
        legs = [
            struct(plan=self.block(planned(leg)), reads=self.names(sorted(s.use_of(leg).reads)))
            for leg in turn.legs
        ]
        return struct(
            decision=self.step(turn.decision),
            knows=self.names(turn.knows),
            legs=array(legs),
            aim=str(turn.aim),
            least=literal(turn.least),
            counters=self.names(sorted(turn.counters)),
        )

    def option(self, option: s.Option) -> str:
        over = [array([self.name(variable), self.builder.formula(items)]) for variable, items in option.over]
        needs = [self.builder.formula(need) for need in option.needs]
        return self.builder.hoist(struct(over=array(over), needs=array(needs), body=self.block(option.body)))
