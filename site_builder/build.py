"""From a checked rulebook to a published site."""

from collections.abc import Iterator
from pathlib import Path

from engine import Progress, refusal
from site_builder import addresses, page_frames
from site_builder.batches import Batches
from site_builder.docs_folder import DocsFolder
from site_builder.mkdocs_run import run_apart, run_mkdocs
from site_builder.output import publish, scratch_folder


def build_site(docs: DocsFolder, out: Path, progress: Progress, strict: bool) -> None:
    """Nothing touches `out` until the whole site is ready, nor then if `strict` and there are warnings."""
    bodies: dict[str, bytes] = {}

    def frames() -> Iterator[tuple[str, bytes]]:
        for url, source in docs.written(progress):
            frame, bodies[url] = page_frames.split(url, source, docs.settings)
            yield url, frame

    try:
        with scratch_folder("ruleproof-") as folder, Batches(docs, folder) as batches:
            docs.write(folder / "main", batches.left_over(frames()))
            if strict and not all(each.advisory for each in docs.problems):
                return
            generator, project = docs.settings.generator, (folder / "main", docs.settings.place)
            progress(generator, 1, 3)
            site = run_mkdocs(*project) if generator == "mkdocs" else run_apart(generator, *project)
            if not docs.settings.url:
                (site / "sitemap.xml").unlink(missing_ok=True)  # Zensical writes even an empty one.
            batches.move_into(site)
            progress("finishing", 2, 3)
            for url in filter(bodies.get, bodies):
                file = site / addresses.file(url)
                file.write_bytes(page_frames.filled(file.read_bytes(), bodies[url]))
            publish(site, out)
    except OSError as error:
        message = f"The site could not be written, so {out} is as it was: {error}"
        raise refusal("output-folder", message) from None
