"""Seeded random games, small enough to enumerate, that between them use the whole language."""

import json
import random

GAME = """\
format: 1
title: Random
dice:
  omen: [crow, blank, blank, sun]
  odd: [0, 0.5, 2, 2]
  fudge: [-1, 0, 1]
records:
  model:
    wounds: {type: int, min: -99, max: 99, default: 2, label: Wounds}
  pair:
    left: {type: int, default: 0, label: Left}
    right: {type: int, default: 0, label: Right}
"""
WHOLE = ["a", "b", "c"]
OUTPUTS = [*WHOLE, "part", "flag", "xs", "ys"]
QUESTIONS = [*OUTPUTS, "a + b", "a - c > 0", "[a, b, c]", "(xs, part, flag, before.n)", "level", "len(ys)"]
MODELS = [
    {"id": "one", "side": "red", "x": 0, "y": 0, "base": 25},
    {"id": "two", "side": "blue", "x": 4, "y": 3, "base": 40},
]
INPUTS = {
    "n": {"type": "int", "min": 0, "max": 3, "label": "N"},
    "k": {"type": "int", "min": -1, "max": 4, "label": "K"},
    "ratio": {"type": "number", "min": 0, "max": 3, "label": "Ratio"},
    "flag": {"type": "bool", "label": "Flag"},
    "mode": {"type": "choice", "of": ["near", "far"], "label": "Mode"},
    "traits": {"type": "set", "of": ["swift", "grim"], "label": "Traits"},
    "ys": {"type": "list", "items": {"type": "int"}, "label": "Ys"},
}


class Generator:
    """A `risky` game may divide by zero, index too far or hold a conflict. A `vague` one may end as open."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.risky, self.vague, self.has_board = (self.chance(p) for p in (0.25, 0.35, 0.15))
        self.names = 0
        self.reads_values = True
        self.windows = []

    def chance(self, p):
        return self.random.random() < p

    def pick(self, *options):
        """One of some options, of which a function is called only if it is picked, and None never is."""
        option = self.random.choice([each for each in options if each is not None and each is not False])
        return option() if callable(option) else option

    def fresh(self):
        self.names += 1
        return f"v{self.names}"

    def whole(self, depth=2, extra=()):
        if depth <= 0 or self.chance(0.2):
            return self.pick(*WHOLE, "n", "k", "1", "2", "3", *extra * 4)

        def whole():
            return self.whole(depth - 1, extra)

        return self.pick(
            lambda: f"({whole()} {self.pick('+', '+', '-', '*')} {whole()})",
            lambda: f"({whole()} {self.pick('//', '%')} {whole() if self.risky else self.pick(2, 3, -2)})",
            lambda: f"{self.pick('min', 'max')}({whole()}, {whole()})",
            lambda: f"({whole()} if {self.test(depth - 1, extra)} else {whole()})",
            lambda: f"({self.test(depth - 1, extra)} + {whole()})",
            lambda: f"{self.pick('floor', 'ceil')}({self.number(depth - 1, extra)})",
            lambda: f"abs(-{whole()})",
            lambda: self.of_list(depth - 1, extra),
            lambda: self.of_list(depth - 1, extra),
            lambda: f"pair(left={whole()}, right=1).{self.pick('left', 'right')}",
            self.reads_values and (lambda: self.pick("level", f"bonus({whole()})", "by_mode[mode]")),
            self.vague and (lambda: f"gaps[{whole()} % 4]"),
            self.has_board and self.pick("model('one').wounds", "floor(gap(model('one'), model('two')))"),
        )

    def of_list(self, depth, extra, items=None):
        items, x = items or self.items(depth, extra), self.fresh()
        inner = (*extra, x)
        return self.pick(
            f"len({items})",
            f"sum({items})",
            lambda: f"sum({self.whole(depth, inner)} for {x} in {items} if {self.test(depth, inner)})",
            lambda: f"sum({x} {self.order()} {self.whole(depth, extra)} for {x} in {items})",
            lambda: f"{self.pick('min', 'max')}({self.pick(f'{items}, default=1', f'{items} + [2]')})",
            lambda: f"({items}[{self.pick(0, -1)}] if len({items}) > 0 else 0)",
            lambda: f"sum(p {self.order()} q for p, q in zip({items}, {self.pick('xs', 'ys')}))",
            self.risky and self.pick(f"{items}[0]", f"max({items})", f"{items}[1]"),
        )

    def order(self):
        return self.pick("<", "<=", ">", ">=")

    def number(self, depth, extra=()):
        return self.pick(
            "part",
            "ratio",
            lambda: f"({self.whole(depth, extra)} / {self.pick(2, 3)})",
            lambda: f"(ratio * {self.whole(depth, extra)} + 0.25)",
        )

    def test(self, depth=2, extra=()):
        def compared():
            sign = self.pick("==", "!=", *[self.order] * 3)
            return f"({self.whole(depth - 1, extra)} {sign} {self.whole(0, extra)})"

        if depth <= 0:
            return self.pick(compared, compared, compared, "flag", "(mode == 'near')", "('grim' in traits)")
        x = self.fresh()
        return self.pick(
            compared,
            compared,
            lambda: f"({self.test(depth - 1, extra)} {self.pick('and', 'or')} {self.test(depth - 1, extra)})",
            lambda: f"(not {self.test(depth - 1, extra)})",
            lambda: f"({self.whole(0, extra)} in {self.items(depth - 1, extra)})",
            lambda: f"({self.items(0)} {self.pick('==', '!=')} {self.pick('[]', 'ys')})",
            lambda: (
                f"{self.pick('any', 'all')}({self.test(depth - 1, (*extra, x))} for {x} in {self.items(0)})"
            ),
            self.reads_values and (lambda: f"allowed({self.whole(0, extra)})"),
        )

    def items(self, depth, extra=()):
        if depth <= 0:
            return self.pick("xs", "xs", "ys")
        items, x = self.items(depth - 1, extra), self.fresh()
        return self.pick(
            items,
            lambda: f"[{self.whole(1, (x,))} for {x} in {items} if {self.test(0, (*extra, x))}]",
            lambda: f"({items} + [{self.whole(0, extra)}])[{self.pick(':2', '1:', '::-1')}]",
            f"sorted({items})",
            "range(n)",
        )

    def count(self):
        return self.pick(
            *("n", "2", "2", "1"),
            lambda: f"{self.whole(1)} % 3",
            self.risky and self.pick("min(k, 2)", "min(ratio, 2)", "min(a, 2)"),
        )

    def roll(self):
        die = self.pick("d2", "d3", "d3", "d4", "fudge")
        step = {"roll": die, "count": self.count()}
        if self.chance(0.3):
            step["reroll"] = self.pick(
                "die == 1", lambda: self.test(1, ("die",)), self.vague and "gaps[die % 4] > 1"
            )
            if self.chance(0.5):
                step["reroll_limit"] = self.count()
        if self.chance(0.3):
            step["keep"] = {self.pick("highest", "lowest"): self.count()}
        first, second, _ = self.random.sample(WHOLE, 3)
        stores = [
            {"into": first},
            {"tally": {second: self.pick(self.whole(2, ("die",)), self.test(1, ("die",)))}},
            {"tally": {second: self.test(1, ("die",)), "part": self.number(1, ("die",))}},
            {"list": self.pick("xs", "ys")},
        ]
        for store in self.random.sample(stores, self.pick(1, 1, 2)):
            step |= store
        return [step]

    def strange_roll(self):
        x = self.fresh()
        keep = self.pick({}, {"keep": {self.pick("highest", "lowest"): "1"}})
        omens = {"roll": "omen", "count": "2", "reroll": "die == 'blank'", "list": x, **keep}
        read = self.pick(f"{x}[0] == 'sun'", f"'crow' in {x}", f"max({x}) == 'crow'")
        return self.pick(
            [omens, {"set": {"flag": read}}], [{"roll": "odd", "count": self.count(), "into": "part"}]
        )

    def chain(self):
        """Pools that roll a die for each success of the last."""
        first, second, third = self.random.sample(WHOLE, 3)

        def test():
            return self.pick(
                "die >= 2", "die > k", lambda: self.test(1, ("die",)), self.vague and "gaps[die] > 1"
            )

        steps = [{"roll": "d3", "count": self.count(), "tally": {first: test(), second: "die == 3"}}]
        if self.chance(0.4):
            steps.append({"when": self.test(0), "set": {first: self.pick(f"{first} + {second}", "0")}})
        count = self.pick(
            first,
            first,
            f"{first} * flag",
            self.risky and f"{first} - {second}",
            self.risky and f"{first} / 2",
        )
        rolled = {"roll": "d2", "count": count, **self.pick({"into": third}, {"tally": {third: test()}})}
        called = {"call": "volley", "with": {"dice": first}, "take": {third: "hits"}}
        steps.append(self.pick(rolled, rolled, called))
        return steps + self.pick([], [{"set": {first: f"{second} + 2 * {third}", second: "0"}}])

    def opposed(self):
        """Two lists, each read against the other."""
        ours, theirs, x, y = (self.fresh() for _ in range(4))
        steps = [
            {"roll": self.pick("d3", "d4"), "count": self.count(), "list": each} for each in (ours, theirs)
        ]
        if self.chance(0.4):
            steps.append(
                {"set": {ours: f"[{self.whole(1, (x,))} for {x} in {ours} if {x} {self.order()} 2]"}}
            )
        for target in self.random.sample(WHOLE, self.pick(1, 2, 3)):
            one, other = self.random.sample([ours, theirs], 2)
            beats = self.pick(f"{x} {self.order()} {y}", f"{y} + 1 {self.order()} {x}")
            rival = f"{y} {self.order()} k {self.pick('or', 'and')} {beats}"
            rivals = self.pick(f"sum({rival} for {y} in {other})", f"len([1 for {y} in {other} if {rival}])")
            read = self.pick(
                f"sum({self.pick('all', 'any')}({rival} for {y} in {other}) for {x} in {one})",
                f"sum({x} > max([{y} for {y} in {other} if {y} < 4] + [0]) for {x} in {one})",
                f"sum({x} > 1 and {rivals} {self.pick('==', '>')} 0 for {x} in {one})",
                f"sum({one}[:2]) - sum({other}[{self.pick(':1', '1:2')}])",
                f"{target} - sum({x} {self.order()} {y} for {x}, {y} in zip({one}, {other}))",
                lambda one=one: self.of_list(1, (), one),
            )
            steps.append({"set": {target: read}})
        return steps

    def adding_loop(self):
        total, x = self.pick(*WHOLE, "part"), self.fresh()
        gain = {
            "set": {
                total: self.pick(f"{total} + {x}", f"{x} * k + {total}", f"{total} - {self.whole(1, (x,))}")
            }
        }
        gain |= self.pick({}, {"when": self.test(0, (x,))})
        return [{"repeat": self.count(), "steps": [{"roll": "d3", "into": x}, gain]}]

    def exploding(self):
        """A loop that rolls again for each success."""
        total, count, x = self.pick(*WHOLE), self.fresh(), self.fresh()
        again = self.pick("die == 3", "die == 3", "gaps[die] > 1" if self.vague else "die > k", "die // 3")
        roll = {"roll": "d3", "count": count, "tally": {x: self.whole(1, ("die",)), count: again}}
        gain = {"set": {total: f"{total} + {self.pick(x, x, count, 1)}"}}
        loop = {"while": f"{count} > 0", "limit": self.pick(1, 2, 3), "steps": [roll, gain]}
        return [{"set": {count: self.count()}}, loop, *self.pick([], [{"set": {"part": count}}])]

    def assignment(self):
        return self.pick(
            *[lambda: {self.pick(*WHOLE): self.whole()}] * 4,
            lambda: {"part": self.number(1), "flag": self.test()},
            lambda: {self.pick("xs", "ys"): self.items(2)},
            self.has_board and (lambda: {"model('one').wounds": f"{self.whole(1)} % 5"}),
        )

    def decision(self, block):
        x, y = self.fresh(), self.fresh()
        over = {x: self.pick("[1, 2]", "range(n)"), **self.pick({}, {y: f"range({x})"})}
        steps = [{"set": {self.pick(*WHOLE): self.whole(1, tuple(over))}}, *block()]
        options = [
            {"id": "take", "for": over, "when": self.test(1, tuple(over)), "steps": steps},
            {"id": "wait", "steps": block(), **({"when": self.test(0)} if self.risky else {})},
        ]
        return [{"choose": self.fresh(), "options": options}]

    def window(self):
        self.windows.append(self.fresh())
        return [{"window": self.windows[-1], "order": "any"}]

    def exit(self, in_loop):
        step = self.pick(
            {"stop": "procedure"}, *[in_loop and {"stop": "loop"}] * 3, self.vague and {"open": "silence"}
        )
        return [{"when": self.test(1), **step}]

    def block(self, depth, in_loop=False, size=2, nested=False):
        def block(in_loop=in_loop):
            return self.block(depth - 1, in_loop, nested=nested)

        def while_loop():
            test = self.pick(self.test, "a < 4", "b > 0 and c < 3")
            return [{"while": test, "limit": self.pick(1, 2, 3), "steps": block(True)}]

        def for_loop():
            x = self.fresh()
            use = {"set": {self.pick(*WHOLE): self.whole(1, (x,))}}
            return [{"for": x, "in": f"{self.items(1)}[:2]", "steps": [use, *block(True)]}]

        def call():
            given = {"with": {"n": f"{self.whole(1)} % {5 if self.risky else 3}"}}
            return [{"call": "inner", **given, "take": {self.pick(*WHOLE): self.pick(*WHOLE), "xs": "xs"}}]

        simple = [self.roll] * 3 + [self.chain, self.opposed, self.adding_loop, lambda: self.exit(in_loop)]
        simple += [lambda: [{"set": self.assignment()}]] * 3
        rare = [
            self.strange_roll,
            self.exploding,
            self.exploding,
            lambda: [{"event": "seen", "about": ["a"]}],
        ]
        if self.has_board:
            rare += [
                lambda: [{"move": "model('one')", "away_from": "model('two')", "distance": "abs(a) % 3"}]
            ] * 2
        compound = [
            lambda: [{"when": self.test(), "steps": block(), "otherwise": block()}],
            lambda: [{"when": self.test(), "steps": block()}],
            lambda: [{"repeat": self.count(), "steps": block(True)}],
            while_loop,
            for_loop,
            lambda: self.decision(block),
            *([] if nested else [call, self.window]),
        ]
        kinds = [*simple, lambda: self.pick(*rare), *(compound if depth > 0 else [])]
        return [step for _ in range(self.random.randint(1, size)) for step in self.pick(*kinds)]

    def change(self):
        verb = self.pick("add", "multiply", "at_least", "at_most", "allow", "forbid")
        return self.pick(
            {"value": "allowed", "when": self.test(0), verb: self.test(0, ("x",))}
            if verb in ("allow", "forbid")
            else {"value": self.pick("level", "bonus"), "when": self.test(0), verb: self.whole(1)}
        )

    def rules(self):
        def rule(id_, **logic):
            return {"id": id_, "title": id_, "text": "Words.", **logic}

        triggers = [
            [
                {"at": window, "when": self.test(1), "steps": self.block(0, size=1, nested=True)}
                for window in self.windows
            ]
            for _ in range(2)
        ]
        self.reads_values = False
        tables = {"by_mode": {"near": 1, "far": 3}, "gaps": {0: 1, 1: 2, 2: "UNKNOWN", 3: 0}}
        values = {
            "level": self.whole(1),
            "bonus(x)": self.whole(1, ("x",)),
            "allowed(x)": self.test(0, ("x",)),
        }
        fixed = {
            "value": "level",
            "when": self.test(0),
            "to": "2",
            **({} if self.risky else {"beats": ["first"]}),
        }
        replaced = {"value": "level", "when": self.test(0), "to": self.whole(0)}
        return [
            rule("base", tables=tables, defines=values),
            rule("silence", status="open"),
            rule("first", changes=[replaced, self.change()], triggers=triggers[0]),
            rule("second", changes=[fixed, self.change(), self.change()], triggers=triggers[1]),
            rule("lifting", cancels=[{"rule": self.pick("first", "second"), "when": self.test(0)}]),
            rule("upholding", cancels=[{"rule": "lifting", "when": self.test(0)}]),
        ]

    def procedure(self, id_, steps):
        board = (
            {"board": {"type": "board", "label": "Board", "default": {"models": MODELS}}}
            if self.has_board
            else {}
        )
        start = {"set": {"a": "1", "b": "n", "c": "0", "part": "0.5", "xs": "[2, 1]"}}
        return {
            "id": id_,
            "title": id_,
            "inputs": INPUTS | board,
            "steps": [start, *steps],
            "outputs": OUTPUTS,
        }

    def topic(self):
        volley = {
            "id": "volley",
            "title": "Volley",
            "inputs": {"dice": {"type": "int", "min": 0, "max": 2 if self.risky else 9, "label": "Dice"}},
            "steps": [{"roll": "d2", "count": "dice", "tally": {"hits": "die == 2"}}],
            "outputs": ["hits"],
        }
        main, inner = self.block(2, size=4), self.block(1, nested=True)
        procedures = [self.procedure("main", main), self.procedure("inner", inner), volley]
        written = json.dumps({"title": "Topic", "procedures": procedures, "rules": self.rules()}, indent=1)
        return written.replace('"UNKNOWN"', "unknown")

    def given(self):
        return {
            "n": self.pick(0, 1, 2, 2, 3),
            "k": self.random.randint(-1, 4),
            "ratio": self.pick("1/2", "1", "2", "5/3"),
            "flag": self.chance(0.5),
            "mode": self.pick("near", "far"),
            "traits": self.pick([], ["grim"], ["swift", "grim"]),
            "ys": self.pick([], [3], [1, 4]),
        }
