"""The PO file in which an owner adds or corrects the site's own words."""

from dataclasses import replace
from pathlib import Path

from engine import RuleproofError, Share, po_checks, read_po, updated_po
from engine.messages import catalogue_key
from site_builder.settings import read_settings
from site_builder.site_words import SHIPPED, by_model, folder, layers, po_files
from site_builder.site_words.extraction import site_messages


def updated_site_words(content: Path, language: str) -> tuple[Path, str]:
    """The file and what to write in it. Shipped words are only notes, so a later release can improve them."""
    settings, file = read_settings(content), po_files(folder(content)).get(language)
    saved = read_po(file) if file else []
    if faults := list(po_checks.file_problems(saved, language)):
        raise RuleproofError(*faults)
    shipped = {key: each for layer in layers(SHIPPED, language) for key, each in layer.usable.items()}
    wanted = [
        replace(each, notes=(f"Ruleproof has: {' | '.join(shipped[key].forms)}",)) if key in shipped else each
        for key, each in site_messages(settings.overrides).items()
    ]
    return file or folder(content) / f"{language}.po", updated_po(saved, wanted, language, settings.name)


def site_share(content: Path, language: str) -> Share:
    """Of a file that is up to date. Shipped words count as translated."""
    shipped, own = layers(SHIPPED, language), layers(folder(content), language)
    texts = {
        catalogue_key(each.id, each.context): each
        for each in own[-1].messages
        if each.id and not each.obsolete
    }
    stale = {key for key, each in texts.items() if each.fuzzy}
    sources = {key: file for file in (*shipped, *own) for key in file.usable if key in texts}
    return Share(len(texts), len(sources.keys() - stale), len(stale), by_model(own, sources.values()))
