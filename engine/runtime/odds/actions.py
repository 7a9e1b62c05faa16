"""What each step of a plan does to a distribution of states."""

from engine.language.plan import steps as s
from engine.runtime.odds import counts, decisions, formulas, loops, memos
from engine.runtime.odds.context import Context
from engine.runtime.odds.states import States, joined


def act(context: Context, step: s.Step, states: States) -> States:
    """Takes over the states that it is given, and returns those that go on."""
    match step:
        case s.Assign():
            formulas.assign(context, states, step.variable, step.formula)
            if states and step.adds_to_mean:
                context.add_to_mean(states, step.variable)
            if states and (step.counts or step.most is not None):
                counts.check(context, step, dict.fromkeys(states.column(step.variable)))
        case s.Forget():
            states.forget(step.names)
        case s.Pool() | s.Memo():
            return memos.remember(context, step, states)
        case s.Fork():
            yes, no = formulas.split(context, states, step.test)
            return joined(context.run, (context.follow(step.then, yes), context.follow(step.otherwise, no)))
        case s.Open():
            context.end(states, step.rule)
        case s.Decide():
            return decisions.decide(context, step, states)
        case s.Stop():
            return loops.stop(context, step, states)
        case s.Procedure():
            return loops.procedure(context, step, states)
        case s.Repeat():
            return loops.repeat(context, step, states)
        case s.While():
            return loops.while_(context, step, states)
        case s.For():
            return loops.for_(context, step, states)
    return states
