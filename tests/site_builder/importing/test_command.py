import json
import re

from click.testing import CliRunner

from site_builder.cli import main


def run(desk, name, *flags):
    file = desk.root / name if (desk.root / name).exists() else desk.samples / name
    return CliRunner().invoke(
        main, ["import", str(file), "--game", "game", "--content", str(desk.content), *flags]
    )


def test_it_ends_with_what_it_could_not_place_and_a_count(desk):
    result = run(desk, "lantern.txt")
    assert result.exit_code == 0
    assert "lantern.txt:63: cites rule 999.9, which is not there" in result.stdout
    assert result.stdout.endswith("20 rules, 3 terms added; 2 to look at.\n")


def test_a_dry_run_shows_the_plan_that_a_real_run_carries_out(desk):
    assert "added   rule hand  402" in run(desk, "lantern.txt", "--dry-run").stdout
    plan = json.loads(run(desk, "lantern.txt", "--dry-run", "--json").stdout)
    assert not desk.content.exists()
    assert json.loads(run(desk, "lantern.txt", "--json").stdout) == {**plan, "dry_run": False}
    assert sorted(plan["added"]) == sorted(desk.entries())
    assert plan["files"] == [str(desk.content / name) for name in desk.files()]


def test_flags_name_columns_and_the_order_of_dates(desk):
    (desk.root / "faq.csv").write_text("Asked;Said;When\nWhy?;So.;03/04/2026\n")
    columns = ["--column", "question=Asked", "--column", "Answer=said", "--column", "date=When"]
    assert run(desk, "faq.csv", *columns, "--dates", "day-first").exit_code == 0
    assert str(desk.entries()["why"].date) == "2026-04-03"
    assert run(desk, "faq.csv", "--column", "colour=Red").exit_code == 2


def test_a_refusal_is_a_problem_and_status_1(desk):
    result = run(desk, "missing.txt", "--json")
    assert (result.exit_code, json.loads(result.stdout)["problems"][0]["code"]) == (1, "unreadable")


def test_an_imported_book_builds_and_prints_each_cited_number_as_it_now_is(desk, lantern, build):
    desk.bring(lantern.replace("402", "403"), edition="second")
    page = build(desk.content) / "games" / "game" / desk.numbered()["400.1"].id / "index.html"
    assert re.search(r"and rule <a [^>]*>403</a>", page.read_text(encoding="utf-8"))
