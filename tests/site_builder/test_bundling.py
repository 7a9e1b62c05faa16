import graphlib

import pytest

from site_builder.bundling import Bundler

SOURCES = {
    "lib/count.js": "let total = 0;\nexport function* all() {}\nexport const next = () => ++total;",
    "lib/index.js": 'export { next } from "./count.js";\nexport const where = () => import.meta.url;',
    "lib/later.js": 'export const later = () => import("../deep/er/lazy.js");',
    "app/page.js": """import { next as step, where } from "../lib/index.js";
import { later } from "../lib/later.js";
export async function run() { return [step(), (await later()).again(), new URL(where()).pathname]; }""",
    "deep/er/lazy.js": 'import * as lib from "../../lib/index.js";\nexport const again = () => lib.next();',
    "unused.js": "export const never = 1;",
}


def test_bundles_share_one_copy_of_a_module_and_keep_its_address(tmp_path, serve_folder, visit):
    files = Bundler(SOURCES).files("app/page.js")
    assert sorted(files) == ["app/page.js", "deep/er/lazy.js"]
    for name, text in {**files, "index.html": "<link rel=icon href=data:,>"}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    page = visit(serve_folder(tmp_path))
    assert page.evaluate("async () => (await import('/app/page.js')).run()") == [1, 2, "/lib/index.js"]


def test_a_worker_fetches_nothing_that_only_the_page_may_run():
    sources = {
        "page.js": 'import {} from "./both.js";\nimport {} from "./late.js";',
        "worker.js": 'import {} from "./both.js";',
        "both.js": 'import("./lazy.js");',
        "lazy.js": 'import {} from "./late.js";',
        "late.js": 'new URL("worker.js", import.meta.url);',
    }
    files = Bundler(sources).files("page.js")
    assert len(files) == 5
    assert not [name for name, text in files.items() if 'from "./page.js"' in text]


def test_modules_run_in_the_order_of_their_imports():
    sources = {
        "page.js": 'import {} from "./a.js";\nimport {} from "./b.js";',
        "a.js": 'import {} from "./deep.js";\nsecond();',
        "b.js": "third();",
        "deep.js": "first();",
    }
    text = Bundler(sources).files("page.js")["page.js"]
    assert text.index("first") < text.index("second") < text.index("third")


def test_an_entry_offers_what_it_passes_on():
    assert "export const {next,where}=" in Bundler(SOURCES).files("lib/index.js")["lib/index.js"]


def test_modules_that_import_each_other_are_refused():
    with pytest.raises(graphlib.CycleError):
        Bundler({"a.js": 'import { b } from "./b.js";', "b.js": 'import { a } from "./a.js";'})
