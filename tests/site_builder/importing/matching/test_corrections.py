SHEET = "Question,Answer,Author\nCan I pass?,{},The club\n"


def test_a_changed_answer_supersedes_the_old_one_only_on_request(desk):
    desk.bring(SHEET.format("No."), "faq.csv")
    report = desk.bring(SHEET.format("Yes."), "faq.csv")
    assert not report.files and "--corrections" in report.notes[0].reason
    for answer in ("Yes.", "Once."):
        assert len(desk.bring(SHEET.format(answer), "faq.csv", corrections=True).as_json()["corrected"]) == 1
    first, second, third = desk.entries().values()
    assert (first.superseded_by, second.superseded_by) == (second.id, third.id)
    assert (third.answer, third.author, third.in_force) == ("Once.", "The club", True)
    assert not desk.bring(SHEET.format("Once."), "faq.csv", corrections=True).files
    assert not desk.bring(SHEET.format("No."), "faq.csv").files
