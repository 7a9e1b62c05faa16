"""The index and the browser stem alike, in every language that Snowball has."""

import json
import random
import subprocess
from pathlib import Path

import pytest
import snowballstemmer
from babel import Locale
from babel.localedata import locale_identifiers

import site_builder.search
from site_builder.search.snowball import stemmer_class, stemmer_module

LANGUAGES = {stemmer_class(code): code for code in locale_identifiers() if "_" not in code}
del LANGUAGES[None]
RUNTIME = Path(site_builder.search.__file__).with_name("js") / "snowball.js"
SCRIPT = f"""
import {{ readFileSync }} from "node:fs";
import {{ Stemmer }} from "{RUNTIME.as_uri()}";
const stems = JSON.parse(readFileSync(0, "utf8")).map(async ([source, words]) => {{
  const {{ extend }} = await import(`data:text/javascript,${{encodeURIComponent(source)}}`);
  const stemmer = new (extend(Stemmer))();
  return words.map((word) => stemmer.stemWord(word));
}});
console.log(JSON.stringify(await Promise.all(stems)));
"""


def sample(stemmer, code):
    """Babel's names of countries, plain and with the beginnings and endings in the stemmer's tables."""
    chance = random.Random(code)
    real = " ".join(Locale(code).territories.values()).lower().split() or ["motho"]
    affixes = [each.s for name, table in vars(stemmer).items() if name.startswith("a_") for each in table]
    affixes = chance.sample(affixes, min(len(affixes), 400))
    joined = [chance.choice(real) + chance.choice(["", chance.choice(affixes)]) + each for each in affixes]
    return ["", *real[:200], *joined, *(each + chance.choice(real) for each in affixes[:100]), *affixes[:100]]


@pytest.mark.slow
def test_the_index_and_the_browser_stem_alike():
    words = {code: sample(stemmer, code) for stemmer, code in LANGUAGES.items()}
    asked = json.dumps([(stemmer_module(code), each) for code, each in words.items()])
    printed = subprocess.check_output(["node", "--input-type=module", "-e", SCRIPT], input=asked.encode())
    for (stemmer, code), stems in zip(LANGUAGES.items(), json.loads(printed), strict=True):
        assert stems == stemmer().stemWords(words[code]), code
        assert stems != words[code], code


def test_each_of_snowballs_languages_is_reached_by_its_code():
    reached = {stemmer.__name__.removesuffix("Stemmer").lower() for stemmer in LANGUAGES}
    others = {"english", "porter", "earlymodernenglish", "dutch_porter"}
    assert reached == set(snowballstemmer.algorithms()) - others
    assert stemmer_class("pt-BR").__name__ == "PortugueseStemmer"
    assert stemmer_class("ja") is None
