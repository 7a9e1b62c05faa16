"""What a search costs a reader on a poor signal, in the benchmark's large rulebook."""

import re

from benchmarks.rulebook import generate


def test_among_10000_rules_a_first_result_needs_under_300_kb(serve, search_box, tmp_path):
    content = generate(tmp_path / "content", 10_000)
    topic = (content / "large" / "topic-0123.yaml").read_text()
    title = re.search(r"id: rule-123-7\n.*\n +title: (.*)", topic)[1]
    question = re.search(r"id: faq-123-6\n +question: (.*)", topic)[1]
    slipped = f"{title[0]}q{title[2:]}"
    url = serve(content)
    wanted = {"124.8": "rule-123-7", title: "rule-123-7", slipped: "rule-123-7", question: "faq-123-6"}
    for query, entry in wanted.items():
        box = search_box(url)
        assert box.find(query)[0] == f"large/{entry}"
        fetched = box.page.evaluate("performance.getEntriesByType('resource').map(each => each.toJSON())")
        uncompressed = sum(each["decodedBodySize"] for each in fetched if "/search/" in each["name"])
        print(f"{query}: {uncompressed:,} bytes")
        assert 0 < uncompressed < 300_000
