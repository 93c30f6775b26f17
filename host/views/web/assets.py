"""The files of the page, all from this machine and read once, so no request names a path."""

import io
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

_STATIC = Path(__file__).parent / "static"
# Not `mimetypes`, which on Windows may call a script plain text, and then no browser runs it.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


@dataclass(frozen=True)
class Asset:
    body: bytes
    kind: str


def load() -> dict[str, Asset]:
    files = {path.relative_to(_STATIC).as_posix(): path for path in _STATIC.rglob("*")}
    return {
        name: Asset(path.read_bytes(), _TYPES[path.suffix])
        for name, path in (files | _fonts()).items()
        if path.suffix in _TYPES
    }


def qr_code(url: str) -> Asset:
    import segno

    image = io.BytesIO()
    segno.make_qr(url, error="m").save(image, kind="svg", light="white", omitsize=True)
    return Asset(image.getvalue(), _TYPES[".svg"])


def _fonts() -> dict[str, Path]:
    """The Braille Institute's typeface for low vision. Without it a browser uses its own."""
    package = find_spec("fontpkg_atkinson_hyperlegible")
    if package is None or package.origin is None:
        return {}
    return {f"fonts/{path.name}": path for path in Path(package.origin).parent.rglob("*.ttf")}
