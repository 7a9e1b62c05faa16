"""The site's search: an index written here in small pieces, and ranked in the browser by js/."""

from site_builder.search.index import FOLDER, index_files

__all__ = ["FOLDER", "index_files"]
