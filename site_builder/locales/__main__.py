"""For maintainers: brings the shipped catalogues up to date with the source, and lists what to translate."""

from dataclasses import replace

from engine import read_po, updated_po
from site_builder.site_words import SHIPPED, po_files
from site_builder.site_words.extraction import site_messages

wanted = [replace(each, file="") for each in site_messages().values()]
for language, file in po_files(SHIPPED).items():
    text = updated_po(read_po(file), wanted, language, "Ruleproof", keep_obsolete=False)
    file.write_text(text, "utf-8", newline="\n")
    for each in read_po(file):
        if each.fuzzy or not each.string:
            work = "correct, and delete its `#, fuzzy` and `#|` lines" if each.fuzzy else "translate"
            print(f"{file}:{each.place.line}: {work}: {each.id}")
