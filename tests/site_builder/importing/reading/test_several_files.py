import engine

CORE = "1. Moving\n\n1.1 Walk on.\n\n2. Resting\n\n2.1 Sit down. See rule 1.1.\n"
MORE = "1. Flying\n\n1.1 Flap hard.\n\n2. Diving\n\n2.1 Fold up. See rule 1.1.\n"


def game(desk):
    return engine.read_folder(desk.content)[0][0]


def titles(desk):
    return [topic.title for topic in game(desk).topics.values()]


def folder(desk, files):
    (desk.root / "book").mkdir()
    for name, text in files.items():
        (desk.root / "book" / name).write_text(text)
    return desk.root / "book"


def test_a_folder_is_one_book_in_the_order_of_its_names(desk):
    book = folder(
        desk,
        {
            "10-end.md": "# Ending\n\n## Scoring\n\nCount. See [this](2-moving.md#running).\n",
            "2-moving.md": "# Moving\n\n## Walking\n\nWalk. See [that](10-end.md).\n\n"
            "## Running\n\nSee rule 9.9.\n",
            "scan.pdf": "",
            "~$lock.docx": "",
        },
    )
    report = desk.bring(book, title="Harbour")
    assert (game(desk).info.title, titles(desk)) == ("Harbour", ["Moving", "Ending"])
    assert desk.entries()["scoring"].text == "Count. See [[running|this]]."
    assert desk.entries()["walking"].text == "Walk. See [[scoring|that]]."
    places = {(note.file, note.line) for note in report.notes}
    assert places == {(str(book / "scan.pdf"), 0), (str(book / "2-moving.md"), 7)}
    assert report.lines()[0] == "Not placed, or to look at:"
    assert not desk.bring(book, title="Harbour").files


def test_files_keep_the_order_given_and_cite_their_own_numbers(desk):
    book = folder(desk, {"b.txt": CORE, "a.txt": MORE})
    desk.bring([book / "b.txt", book / "a.txt"])
    assert titles(desk) == ["Moving", "Resting", "Flying", "Diving"]
    assert list(desk.entries().values())[-1].text.endswith("See rule [[flying-flap-hard]].")


def test_a_second_book_goes_after_the_first(desk):
    desk.bring(CORE)
    desk.bring(MORE, title="Wings")
    assert titles(desk) == ["Moving", "Resting", "Flying", "Diving"]


def test_one_bad_file_stops_them_all(desk):
    book = folder(desk, {"a.txt": CORE, "b.csv": "Not,Questions\n"})
    assert desk.refused(book).place.file == str(book / "b.csv")


def test_each_titled_file_of_several_is_a_chapter_however_deep_its_headings(desk):
    names = ("Core", "Travel", "Market")
    text = "# {0}\n\n## {0} basics\n\nBegin.\n\n### {0} details\n\nGo on.\n"
    report = desk.bring(folder(desk, {f"{at}.md": text.format(name) for at, name in enumerate(names)}))
    assert (titles(desk), report.notes) == (list(names), [])
    assert desk.entries()["travel-details"].under == "travel-basics"
