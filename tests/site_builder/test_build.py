import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from site_builder.cli import main


def run(content, *more):
    arguments = ["build", "--content", str(content), "--out", str(content.parent / "site"), *more]
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def edit(content, old, new):
    topic = content / "ridgeline" / "shooting.yaml"
    assert old in topic.read_text()
    topic.write_text(topic.read_text().replace(old, new))


def test_failing_content_publishes_nothing_and_leaves_the_last_site(sample, build):
    before = files(build(sample))
    edit(sample, "expect: {hits: 3,", "expect: {hits: 2,")
    result = run(sample, "--json")
    assert (result.exit_code, json.loads(result.stdout)["ok"]) == (1, False)
    assert files(sample.parent / "site") == before


def test_a_warning_about_a_page_stops_only_a_strict_build(sample):
    edit(sample, "Each hit deals one wound.", "See ![the map](map.png).")
    assert run(sample, "--strict").exit_code == 1
    assert not (sample.parent / "site").exists()
    result = run(sample)
    assert result.exit_code == 0
    assert "shooting.yaml" in result.output and "unpublished-file" in result.output


def test_somebody_elses_folder_is_left_alone(sample):
    (sample.parent / "site").mkdir()
    (sample.parent / "site" / "index.html").write_text("mine")
    assert run(sample).exit_code == 1
    assert list(files(sample.parent / "site").values()) == [b"mine"]


@pytest.mark.slow
def test_the_same_content_gives_the_same_bytes_anywhere_on_any_day(sample, tmp_path):
    sites = []
    for seed, name in enumerate(("one", "another place")):
        home = shutil.copytree(sample, tmp_path / name / "content").parent
        (home / "mkdocs.yml").write_text("site_name: Club\nsite_url: https://example.org/rules/\n")
        day = {"PYTHONHASHSEED": str(seed), "SOURCE_DATE_EPOCH": str(seed * 10**9)}
        command = [sys.executable, "-c", "from site_builder.cli import main; main()", "build"]
        subprocess.run(command, cwd=home, env=os.environ | day, check=True, capture_output=True)
        sites.append(files(home / "site"))
    assert sites[0] == sites[1]


@pytest.fixture
def small_batches(monkeypatch):
    """Gives the commands that were run for batches."""
    monkeypatch.setattr("site_builder.batches.BATCH_PAGES", 10)
    monkeypatch.setattr("site_builder.batches.cores", lambda: 2)
    commands, run = [], subprocess.run
    monkeypatch.setattr("subprocess.run", lambda each, **how: commands.append(each) or run(each, **how))
    return commands


@pytest.mark.slow
def test_a_site_built_in_batches_is_the_same_site(sample, build, request):
    edit(sample, "  - id: wounds\n", "  - id: wounds\n    formerly: [damage]\n")
    (sample.parent / "mkdocs.yml").write_text("site_name: Club\nsite_url: https://example.org/rules/\n")
    whole = files(build(sample))
    commands = request.getfixturevalue("small_batches")
    assert files(build(sample)) == whole
    assert len(commands) > 1
    listed = {each.text for each in ElementTree.fromstring(whole[Path("sitemap.xml")]).iterfind(".//{*}loc")}
    folders = {
        path.parent.as_posix()
        for path in whole
        if path.name == "index.html" and not path.match("offline/*/*")
    }
    pages = {f"https://example.org/rules/{each}/".replace("/./", "/") for each in folders}
    assert listed ^ pages == {"https://example.org/rules/games/ridgeline/damage/"}


def test_an_owners_hook_sees_every_page(sample, build, small_batches):
    (sample.parent / "mkdocs.yml").write_text("site_name: Club\nhooks: [count.py]\n")
    (sample.parent / "count.py").write_text(
        "def on_page_content(html, files, **_): return f'{len(files.documentation_pages())} pages'"
    )
    site = build(sample)
    assert f"{len(list(site.rglob('index.html')))} pages" in (site / "index.html").read_text()


def test_the_settings_beside_the_content_shape_the_site(sample, build):
    (sample / "club.css").write_text("h1 { color: red }")
    (sample.parent / "mkdocs.yml").write_text(
        "site_name: Club <b>rules\nsite_url: https://example.org/rules\nextra_css: [club.css]\n"
        "theme: material\nplugins: [search]\n"
    )
    site = build(sample)
    home = (site / "index.html").read_text()
    assert "<h1>Club &lt;b&gt;rules</h1>" in home and "<b>rules" not in home
    assert 'href="club.css"' in home and (site / "club.css").exists()
    links = ElementTree.parse(site / "feed.xml").iterfind(".//{*}link")
    assert "https://example.org/rules/games/ridgeline/cover/" in [link.get("href") for link in links]
    assert "https://example.org/rules/games/ridgeline/cover/" in (site / "sitemap.xml").read_text()
    assert 'href="/rules/assets/' in (site / "404.html").read_text()
    assert '<meta property="og:image" content="https://example.org/rules/app/icon-512.png">' in home
    assert (site / "app/icon-512.png").exists()


def test_a_site_with_no_address_and_names_that_windows_reserves(write_game, build):
    content = write_game(
        "title: T\nrules: [{id: con, formerly: [AUX], title: Constitution, text: Hardiness.}]"
    )
    (content / "game/topic.yaml").rename(content / "game/1-nul.yaml")
    (content.parent / "note.md").write_text("From the owner")
    (content.parent / "mkdocs.yml").write_text(
        "markdown_extensions:\n- pymdownx.snippets:\n"
        "    {base_path: [!relative $config_dir, !relative $docs_dir, !relative ''], auto_append: [note.md]}"
    )
    site = build(content)
    assert not (site / "sitemap.xml").exists()
    page = (site / "games/game/con~/index.html").read_text()
    assert "Hardiness." in page and "From the owner" in page and "og:image" not in page
    assert "games/game/con~/" in (site / "games/game/AUX~/index.html").read_text()
    if os.name != "nt":
        for plain, guarded in [
            ("games/game/con", "con~"),
            ("games/game/AUX", "con~"),
            ("topics/game/nul", "nul~"),
        ]:
            assert f"/game/{guarded}/" in (site / plain / "index.html").read_text()


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ("site_name: A\ntheme: [oops\n", "mkdocs.yml:3"),
        ("- a list\n", "mkdocs.yml"),
        ("site_nmae: A\n", "site_nmae"),
        ("plugins: [not-installed]\n", "not-installed"),
        ("extra_css: club.css\n", "must be a list"),
        ("extra_css: [../mkdocs.yml]\n", "There is no `../mkdocs.yml`"),
        ("site_url: example.org\n", "site_url"),
        ("extra: {build_with: hugo}\n", "build_with: zensical"),
        ("nav: [a.md]\n", "sets `nav` itself"),
    ],
)
def test_a_fault_in_the_settings_is_explained(write_game, settings, words):
    content = write_game("title: Topic\n")
    (content.parent / "mkdocs.yml").write_text(settings)
    result = run(content, "--strict")
    assert result.exit_code == 1
    assert "site-settings" in result.output and words in result.output


THEMES_OWN = (("assets", "stylesheets"), ("assets", "images"))


@pytest.mark.slow
def test_zensical_builds_the_same_site_by_a_setting(sample, build):
    ours = set(files(build(sample)))
    (sample.parent / "mkdocs.yml").write_text("extra: {build_with: Zensical}")
    site = build(sample)
    theirs = set(files(site))
    assert ours != theirs
    assert not [
        path for path in ours - theirs if path.parts[:2] not in THEMES_OWN and "offline" not in path.parts
    ]
    assert Path("sitemap.xml") not in theirs
    page = (site / "games" / "ridgeline" / "far-target-in-cover" / "index.html").read_text()
    assert '<meta property="og:description" content="Yes, on a 6.">' in page
    assert 'href="../../../games/ridgeline/cover/"' in page and 'class="rp-header"' in page
    assert json.loads((site / "api" / "ridgeline.json").read_text())["id"] == "ridgeline"
