"""The measuring built-ins. They take and give exact numbers, and work in doubles in between."""

from engine.runtime.geometry.areas import ahead_of, aimed, bearing, in_area
from engine.runtime.geometry.gaps import gap
from engine.runtime.geometry.moves import along, models_met, moved, terrain_met
from engine.runtime.geometry.sight import in_sight

__all__ = [
    "ahead_of",
    "aimed",
    "along",
    "bearing",
    "gap",
    "in_area",
    "in_sight",
    "models_met",
    "moved",
    "terrain_met",
]
