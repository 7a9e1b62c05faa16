"""Pictures of an example, drawn at build time from the run that proved it."""

from site_builder.pictures.figures import STYLESHEET, board_picture, layout_picture, timeline

__all__ = ["STYLESHEET", "board_picture", "layout_picture", "timeline"]
