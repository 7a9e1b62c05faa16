import engine


def test_files_that_are_each_within_limits_cannot_add_up_without_end(sample, monkeypatch):
    monkeypatch.setattr(engine.limits, "FOLDER_NODES", 2_000)
    assert engine.check(sample).ok
    for n in range(20):
        (sample / "ridgeline" / f"more-{n}.yaml").write_text(f"title: {'word ' * 500}")
    (problem,) = engine.check(sample).problems
    assert (problem.code, "more-" in problem.place.file or "shooting" in problem.place.file) == (
        "limit",
        True,
    )
