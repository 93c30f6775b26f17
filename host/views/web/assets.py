"""The files of the page, all from this machine and read once, so no request names a path."""

import io
from collections.abc import Collection
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from host import games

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
    boards, styles = _of_each_game("board.js"), _of_each_game("board.css")
    files |= {f"games/{game}.js": path for game, path in boards.items()}
    stylesheet = b"\n".join(path.read_bytes() for path in styles.values())
    return {
        "games.js": Asset(_index_of(boards).encode(), _TYPES[".js"]),
        "styles/games.css": Asset(stylesheet, _TYPES[".css"]),
    } | {
        name: Asset(path.read_bytes(), _TYPES[path.suffix])
        for name, path in (files | _fonts()).items()
        if path.suffix in _TYPES
    }


def qr_code(url: str) -> Asset:
    import segno

    image = io.BytesIO()
    segno.make_qr(url, error="m").save(image, kind="svg", light="white", omitsize=True)
    return Asset(image.getvalue(), _TYPES[".svg"])


def _of_each_game(name: str) -> dict[str, Path]:
    """A game's board lies in its own package, if it has one."""
    paths = {game: Path(games.__file__).parent / game / name for game in games.all_games()}
    return {game: path for game, path in paths.items() if path.is_file()}


def _index_of(boards: Collection[str]) -> str:
    imports = "".join(f'import * as {game} from "./games/{game}.js";\n' for game in boards)
    return f"{imports}export const BOARDS = {{ {', '.join(boards)} }};\n"


def _fonts() -> dict[str, Path]:
    """The Braille Institute's typeface for low vision. Without it a browser uses its own."""
    package = find_spec("fontpkg_atkinson_hyperlegible")
    if package is None or package.origin is None:
        return {}
    return {f"fonts/{path.name}": path for path in Path(package.origin).parent.rglob("*.ttf")}
