"""What makes the site an app: its manifest."""

import json

from engine.messages import current
from site_builder import addresses
from site_builder.settings import Settings

CATALOGUE = f"{addresses.SAVED}index.json"

_ICONS = "app"
"""The theme's folder of icons. An owner's `custom_dir` may replace them."""
_NIGHT = "#17213a"


def app_files(settings: Settings) -> dict[str, bytes]:
    """The catalogue is empty until a whole site is written, so a preview offers nothing to save."""
    up = "../" * addresses.own().count("/")
    icons = [
        {
            "src": f"{up}{_ICONS}/icon-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": settings.name,
        "description": settings.description,
        "start_url": "./",
        "scope": up or "./",
        "lang": current().language,
        "display": "standalone",
        "theme_color": _NIGHT,
        "background_color": _NIGHT,
        "icons": icons,
    }
    return {addresses.own("manifest.webmanifest"): json.dumps(manifest).encode(), CATALOGUE: b"{}"}
