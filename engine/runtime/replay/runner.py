"""Runs a program once, with a trace."""

from collections.abc import Mapping

from engine.language.ir.json_values import plain
from engine.language.ir.program import Program, before
from engine.language.ir.terms import BOARD_VARIABLE
from engine.language.ir.types import BOARD
from engine.language.ir.values import Data, as_text
from engine.problems import RuleproofError
from engine.runtime.replay.interpreter import Interpreter
from engine.runtime.replay.script import Script, token
from engine.runtime.replay.trace import Replay, TraceStep
from engine.runtime.run_state import EvaluationError, OpenRuling, Run


class ReplayError(RuleproofError):
    """A run that was refused, with its trace up to there."""

    trace: tuple[TraceStep, ...] = ()


def opening_state(program: Program, given: Mapping[str, Data]) -> dict[str, Data]:
    state = {variable: given[name] for name, variable in program.variables.items()}
    return state | {before(variable): value for variable, value in state.items()}


def replay(program: Program, given: Mapping[str, Data], script: Script, run: Run | None = None) -> Replay:
    """`given` is complete and valid. Pass a `run` to share its budget."""
    run = run or Run()
    run.readings, run.measurements = {}, []
    interpreter = Interpreter(run, opening_state(program, given), script)
    script.state = interpreter.state
    open_at = verdict = None
    try:
        try:
            interpreter.procedure(program)
            verdict = _verdict(interpreter, program)
        except OpenRuling as opened:
            open_at = opened.rule
            interpreter.applied.add(open_at)
            interpreter.note("open", open_at)
        script.finish(program.place)
    except (RuleproofError, EvaluationError) as refused:
        error = ReplayError(
            *(refused.at(program.place) if isinstance(refused, EvaluationError) else refused).problems
        )
        error.trace = tuple(interpreter.trace)
        raise error from None
    finally:
        run.applied = run.readings = run.measurements = None
    state = interpreter.state
    outputs = () if open_at else program.outputs
    return Replay(
        outputs={each.name: plain(state[each.variable], each.type, exact=True) for each in outputs},
        trace=tuple(interpreter.trace),
        dice=tuple(map(token, script.rolled)),
        choices=tuple(script.chosen),
        applied=frozenset(interpreter.applied),
        open=open_at,
        verdict=verdict,
        board=plain(state[BOARD_VARIABLE], BOARD) if BOARD_VARIABLE in state else None,
        plain_outputs={each.name: plain(state[each.variable], each.type) for each in outputs},
        state=state,
        assumed=tuple(script.assumed),
    )


def _verdict(interpreter: Interpreter, program: Program) -> str | None:
    for saying in program.verdict:
        if saying.when is None or interpreter.words(saying.when):
            interpreter.run.measurements = []  # What only picked the words decided nothing.
            said = as_text(interpreter.words(saying.say))
            for each in saying.show:
                interpreter.words(each)
            interpreter.note("verdict", None, said)
            return said
    return None
