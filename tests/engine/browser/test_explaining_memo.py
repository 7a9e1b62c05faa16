"""Following causes costs in proportion to their number, however deep they lie."""

import pytest

COUNT_STARTS = """async (runtime, [depth, width]) => {
  const { Memo } = await runtime.part("explaining/memo.js");
  const [memo, starts] = [new Memo(), {}];
  const follow = (level, item) => memo.once(memo, `${level} ${item}`, { voice: "full", since: 0 }, () => {
    starts[[level, item]] = (starts[[level, item]] ?? 0) + 1;
    if (level > depth) return [item];
    return [...Array(level < depth ? 1 : width).keys()].flatMap((next) => follow(level + 1, next));
  });
  return [follow(1, 0), Math.max(...Object.values(starts))];
}"""


@pytest.mark.parametrize("depth", [*range(1, 18), 5000])
def test_a_cause_with_sixty_of_its_own_is_not_started_again_for_each(page_runtime, depth):
    found, most_starts = page_runtime.call(f"export default () => [{depth}, 60]", COUNT_STARTS)
    assert found == list(range(60))
    assert most_starts <= 3
