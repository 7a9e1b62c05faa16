"""Says a topic again in other words. Each way changes a step to the steps that mean the same."""

import ast
import copy
import re
from itertools import count


def rephrased(topic, *ways):
    topic = copy.deepcopy(topic)
    wording = Wording()
    for way in ways:
        for procedure in topic["procedures"]:
            procedure["steps"] = wording.block(procedure["steps"], way)
    if wording.defines:
        rule = {"id": "values", "title": "Values", "text": "Words.", "defines": wording.defines}
        topic["rules"] = [*topic.get("rules", ()), rule]
    return topic


def tallies_of(step):
    return {**step.get("tally", {}), **({step["into"]: "die"} if "into" in step else {})}


def without(step, *keys):
    return {key: value for key, value in step.items() if key not in keys}


def of_face(formula):
    return re.sub(r"\bdie\b", "face", formula)


def adding(total, gain):
    if isinstance(ast.parse(gain, mode="eval").body, ast.Compare | ast.BoolOp):
        return {"when": gain, "set": {total: f"{total} + 1"}}
    return {"set": {total: f"{total} + {gain}"}}


class Wording:
    def __init__(self):
        self.defines = {}
        self.numbers = count()

    def name(self, stem):
        return f"{stem}{next(self.numbers)}"

    def block(self, steps, way):
        for step in steps:
            for key in {"steps", "otherwise"} & step.keys():
                step[key] = self.block(step[key], way)
        return [new for step in steps for new in getattr(self, way)(step) or [step]]

    def _through(self, formula, with_parameters):
        if not isinstance(formula, str):
            return formula
        nodes = list(ast.walk(ast.parse(formula)))
        names = [each for each in nodes if isinstance(each, ast.Name)]
        called = {each.func.id for each in nodes if isinstance(each, ast.Call)}
        bound = {each.id for each in names if isinstance(each.ctx, ast.Store)}
        free = sorted({each.id for each in names} - bound - called)
        given = free if with_parameters else [name for name in free if name in ("die", "card")]
        name = self.name("value")
        head = f"{name}({', '.join(given)})" if given else name
        renamed = re.compile(rf"\b({'|'.join(given) or '$^'})\b")
        self.defines[renamed.sub(r"the_\1", head)] = renamed.sub(r"the_\1", formula)
        return head

    def by_parameters(self, step, with_parameters=True):
        for key in {"count", "reroll", "explode", "when", "while", "repeat"} & step.keys():
            step[key] = self._through(step[key], with_parameters)
        for key in {"set", "tally"} & step.keys():
            step[key] = {name: self._through(each, with_parameters) for name, each in step[key].items()}

    def by_values(self, step):
        self.by_parameters(step, with_parameters=False)

    def by_list(self, step):
        if "roll" in step and (tallies := tallies_of(step)):
            listed = self.name("pool")
            sums = {name: f"sum({of_face(each)} for face in {listed})" for name, each in tallies.items()}
            return [without(step, "tally", "into") | {"list": listed}, {"set": sums}]
        return None

    def by_for(self, step):
        """Each sum over a list, in a `set`."""
        steps = []
        for name, formula in step.get("set", {}).items() if step.keys() == {"set"} else ():
            tree = ast.parse(str(formula), mode="eval")
            loops = [each for each in ast.walk(tree) if isinstance(each, ast.GeneratorExp | ast.ListComp)]
            nested = {inner for each in loops for inner in ast.walk(each)}
            for node in ast.walk(tree):
                if isinstance(node, ast.Call) and node.func.id == "sum" and node not in nested:
                    total, (loop,) = self.name("total"), node.args[0].generators
                    item, body = ast.unparse(loop.target), [adding(total, ast.unparse(node.args[0].elt))]
                    if isinstance(loop.target, ast.Tuple):
                        item = self.name("row")
                        parts = {each.id: f"{item}[{at}]" for at, each in enumerate(loop.target.elts)}
                        body.insert(0, {"set": parts})
                    steps += [{"set": {total: 0}}, {"for": item, "in": ast.unparse(loop.iter), "steps": body}]
                    formula = ast.unparse(tree).replace(ast.unparse(node), total)
            steps.append({"set": {name: formula}})
        return steps

    def by_single_dice(self, step):
        if "roll" in step and "count" in step and not step.keys() & {"keep", "list"}:
            tallies, total = tallies_of(step), self.name("total")
            one = without(step, "count", "tally", "into") | {"into": "face"}
            body = [one, *(adding(f"{total}_{name}", of_face(each)) for name, each in tallies.items())]
            return [
                {"set": {f"{total}_{name}": 0 for name in tallies}},
                {"repeat": step["count"], "steps": body},
                {"set": {name: f"{total}_{name}" for name in tallies}},
            ]
        return None

    def by_range(self, step):
        if "repeat" in step:
            return [without(step, "repeat") | {"for": self.name("round"), "in": f"range({step['repeat']})"}]
        return None
