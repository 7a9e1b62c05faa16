"""`ruleproof diff`."""

from pathlib import Path

import click

import engine
from site_builder.changes import comparison_sides, wording
from site_builder.cli import options, terminal
from site_builder.cli.differences import print_difference

_MARKS = {"same": "{}", "removed": "[-{}-]", "added": "{{+{}+}}"}
_COLOURS = {"added": "green", "removed": "red", "changed": "yellow"}


def _word_diff(before: str, after: str) -> str:
    return "".join(_MARKS[each.kind].format(each.text) for each in wording.spans(before, after))


def _print(impact: "engine.Impact") -> None:
    for entry, editions in impact.amendments:
        heading = f"{entry.verb} {entry.kind} {entry.id}{wording.only_in(editions)}"
        terminal.say(f"{heading}: {entry.title}".removesuffix(": "), fg=_COLOURS[entry.verb], bold=True)
        for part in entry.parts:
            terminal.say(f"  {part.name}: {_word_diff(part.before, part.after)}")
    for flip, editions in impact.flips:
        heading = f"\nflipped {flip.ids[0]}{wording.only_in(editions)}: {flip.title}"
        terminal.say(heading.removesuffix(": "), fg="red", bold=True)
        for line in (*flip.reasons, wording.FATES[flip.fate]):
            terminal.say(f"  {line}")
    for rewording, editions in impact.rewordings:
        heading = f"\nreworded {rewording.id}{wording.only_in(editions)}: {rewording.title}"
        terminal.say(heading.removesuffix(": "), fg="yellow", bold=True)
        terminal.say(f"  {_word_diff(rewording.before, rewording.after)}\n  {wording.REWORDED}")
    for behaviour, editions in impact.behaviours:
        heading = f"\nprocedure {behaviour.procedure}{wording.only_in(editions)}: {behaviour.outcome}"
        terminal.say(heading, bold=bool(behaviour.differences))
        for line in (behaviour.method, *behaviour.notes):
            terminal.say(f"  {line}")
        for at, difference in enumerate(behaviour.differences):
            if at:
                terminal.say()
            print_difference(difference, ("before", "after"), "    ")
    for change in wording.translations(impact):
        terminal.say(f"\n{change.verb} translation {change.id} ({change.language})", fg="yellow", bold=True)
        terminal.say(f"  {change.field}: {_word_diff(change.before, change.after)}")
    if impact.amendments or impact.behaviours or impact.translations:
        terminal.say()
    terminal.print_problems(impact.problems)
    terminal.say(wording.summary(impact), bold=True)


def _impact(old: str, new: str, content: Path) -> "engine.Impact":
    if not content.exists():  # In `diff HEAD rules`, the revision is of the folder that is named.
        content = next((Path(each) for each in (new, old) if Path(each).is_dir()), content)
    try:
        both = comparison_sides.side(old, content), comparison_sides.side(new, content)
        for doubt in filter(None, (each.doubt for each in both)):
            terminal.say(doubt, err=True, fg="yellow")
        with terminal.progress("Comparing") as progress:
            return comparison_sides.impact_of(*both, progress)
    except comparison_sides.UnknownSide as error:
        raise click.UsageError(str(error)) from None


@click.command("diff")
@click.argument("old")
@click.argument("new")
@options.content
@click.option("--markdown", "as_markdown", is_flag=True, help="Print Markdown for a pull request.")
@options.strict
@options.as_json
def command(old: str, new: str, content: Path, as_markdown: bool, strict: bool, as_json: bool) -> None:
    """Show which entries, rulings and answers change from OLD to NEW.

    OLD and NEW may each be a folder, an edition (EDITION or GAME@EDITION) or a git revision of the
    content folder. Each name is tried in that order.
    """
    if as_markdown and as_json:
        raise click.UsageError("Give --markdown or --json, not both.")
    impact = None
    try:
        impact = _impact(old, new, content)
        problems = tuple(impact.problems)
    except engine.RuleproofError as error:
        if not as_markdown:
            raise
        problems = error.problems
    ok = impact is not None and not (strict and problems)
    if as_markdown or impact is None:
        from site_builder.changes.markdown import markdown

        terminal.say(markdown(old, new, impact, problems).rstrip())
        for problem in problems:  # Standard output often goes to a file, which would leave a log silent.
            terminal.say(str(problem), err=True)
    elif as_json:
        terminal.print_json({"ok": ok, **impact.as_json()})
    else:
        _print(impact)
    raise SystemExit(0 if ok else 1)
