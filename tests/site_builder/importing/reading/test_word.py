import zipfile

W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
STYLES = {"Title": "Title", "Heading1": "heading 1", "Heading2": "heading 2", "TOC1": "toc 1"}


def run(text, marks=""):
    return f'<w:r><w:rPr>{marks}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(text, style="", level=None):
    styled = f'<w:pStyle w:val="{style}"/>' if style else ""
    listed = "" if level is None else f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="1"/></w:numPr>'
    return f"<w:p><w:pPr>{styled}{listed}</w:pPr>{text if '<w:' in text else run(text)}</w:p>"


def docx(desk, *body):
    styles = (
        f'<w:style w:type="paragraph" w:styleId="{k}"><w:name w:val="{v}"/></w:style>'
        for k, v in STYLES.items()
    )
    levels = (
        f'<w:lvl w:ilvl="{n}"><w:numFmt w:val="{f}"/></w:lvl>' for n, f in enumerate(("decimal", "bullet"))
    )
    parts = {
        "document": f"<w:body>{''.join(body)}</w:body>",
        "styles": "".join(styles),
        "footnotes": f'<w:footnote w:id="2">{paragraph("Not uphill.")}</w:footnote>',
        "numbering": f'<w:abstractNum w:abstractNumId="0">{"".join(levels)}</w:abstractNum>'
        '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>',
    }
    with zipfile.ZipFile(desk.root / "book.docx", "w") as packed:
        for name, xml in parts.items():
            packed.writestr(f"word/{name}.xml", f"<w:{name} {W}>{xml}</w:{name}>")
    return desk.root / "book.docx"


def test_headings_lists_tables_and_footnotes(desk):
    rows = (
        "".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in (("Roll", "Move"), ("6", "9"))
    )
    file = docx(
        desk,
        paragraph("Harbour", "Title"),
        paragraph("Moving 1", "TOC1"),
        paragraph("1 Moving", "Heading1"),
        paragraph("1.1 Walking", "Heading2"),
        paragraph(
            run("You ")
            + run("cannot ", "<w:strike/>")
            + run("walk", "<w:b/>")
            + '<w:r><w:footnoteReference w:id="2"/></w:r>'
        ),
        paragraph("Roll.", level=0),
        paragraph("Twice if fast.", level=1),
        paragraph("Move.", level=0),
        paragraph("Running", "Heading2", level=0),
        paragraph("See rule 1.1."),
        f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in rows)}</w:tbl>",
    )
    report = desk.bring(file)
    assert b"title: Harbour" in desk.files()["game/game.yaml"]
    assert (
        desk.numbered()["1.1"].text
        == "You **walk** (Not uphill.)\n\n1. Roll.\n   - Twice if fast.\n2. Move.\n"
    )
    assert (
        desk.entries()["running"].text
        == "See rule [[walking|1.1]].\n\n| Roll | Move |\n| --- | --- |\n| 6 | 9 |\n"
    )
    assert [note.text for note in report.notes] == ["Running", "Moving 1", "cannot"]


def test_a_file_with_no_headings_is_numbered_text(desk):
    desk.bring(docx(desk, *map(paragraph, ("1. Moving", "1.1 Walk &amp; look.", "1.2 Run."))))
    assert {number: rule.text for number, rule in desk.numbered().items()} == {
        "1": "",
        "1.1": "Walk & look.",
        "1.2": "Run.",
    }


def test_a_damaged_file_is_named(desk):
    assert desk.refused(b"PK", "book.docx").code == "import-format"
