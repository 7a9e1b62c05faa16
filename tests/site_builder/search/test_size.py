"""What a search costs a reader on a poor signal, in the benchmark's large rulebook."""

import re

import pytest

from benchmarks.rulebook import generate
from benchmarks.search import Search


@pytest.mark.slow
def test_among_10000_rules_a_first_result_needs_under_270_kb_of_the_index(tmp_path):
    content = generate(tmp_path / "content", 10_000)
    topic = (content / "large" / "topic-0123.yaml").read_text()
    title = re.search(r"id: rule-123-7\n.*\n +title: (.*)", topic)[1]
    question = re.search(r"id: faq-123-6\n +question: (.*)", topic)[1]
    slipped = f"{title[0]}q{title[2:]}"
    wanted = {"124.8": "rule-123-7", title: "rule-123-7", slipped: "rule-123-7", question: "faq-123-6"}
    results = Search(content).run([{"query": query} for query in wanted])
    for (query, entry), found in zip(wanted.items(), results, strict=True):
        print(f"{query}: {found['bytes']:,} bytes")
        assert found["ids"][0] == f"large/{entry}"
        assert 0 < found["bytes"] < 270_000
