"""Values as an editor would write them."""

from engine.language.wording import format_literal as format_literal
