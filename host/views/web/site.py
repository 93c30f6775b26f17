"""The HTTP side of one listener: who is refused, what is served, and how a phone gets in."""

import html
import io
from collections.abc import Awaitable, Callable, Collection, Mapping
from dataclasses import dataclass
from importlib import resources
from pathlib import Path
from urllib.parse import parse_qs

import segno
from aiohttp import web

from host import games
from host.views.web.listeners import Listener
from host.views.web.phones import KEPT_SECONDS, Pairing
from host.views.wording import worded

_STATIC = Path(__file__).parent / "static"
_TYPEFACE = "fontpkg_atkinson_hyperlegible"
"""The Braille Institute's, for low vision."""
# Not `mimetypes`, which on Windows may call a script plain text, and then no browser runs it.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]
ServeSocket = Callable[[web.Request, str | None], Awaitable[web.StreamResponse]]

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self' {socket}; form-action 'self'; base-uri 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)
_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_COOKIE = "wordhost"


@dataclass(frozen=True)
class Asset:
    body: bytes
    kind: str


def load_assets() -> dict[str, Asset]:
    """All are from this machine and read once, so no request names a path."""
    files = {path.relative_to(_STATIC).as_posix(): path for path in _STATIC.rglob("*")}
    fonts = Path(str(resources.files(_TYPEFACE))).rglob("*.ttf")
    files |= {f"fonts/{path.name}": path for path in fonts}
    boards, styles = _of_each_game("board.js"), _of_each_game("board.css")
    files |= {f"games/{game}.js": path for game, path in boards.items()}
    stylesheet = b"\n".join(path.read_bytes() for path in styles.values())
    return {
        "games.js": Asset(_index_of(boards).encode(), _TYPES[".js"]),
        "styles/games.css": Asset(stylesheet, _TYPES[".css"]),
    } | {
        name: Asset(path.read_bytes(), _TYPES[path.suffix])
        for name, path in files.items()
        if path.suffix in _TYPES
    }


def qr_code(url: str) -> Asset:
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


class Site:
    def __init__(self, listener: Listener, assets: Mapping[str, Asset], serve: ServeSocket) -> None:
        self._listener = listener
        self._assets = assets
        self._serve_socket = serve

    def application(self) -> web.Application:
        @web.middleware
        async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
            self._listener.was_reached = True
            if self._listener.admits(
                request.headers.get("Host", ""), request.headers.get("Origin")
            ):
                return await handler(request)
            raise web.HTTPForbidden(text="Open this page at the address that the host gave.")

        application = web.Application(middlewares=[guard], client_max_size=1024)
        application.on_response_prepare.append(self._add_headers)
        application.router.add_get("/", self._page)
        application.router.add_get("/live", self._live)
        application.router.add_get("/static/{name:.+}", self._asset)
        application.router.add_get("/join", self._join_by_key)
        application.router.add_post("/join", self._join_by_code)
        return application

    async def _add_headers(self, _: web.Request, response: web.StreamResponse) -> None:
        # Older versions of Safari do not count a WebSocket as 'self'.
        socket = self._listener.url.replace("http", "ws", 1)
        response.headers.update(_HEADERS)
        response.headers["Content-Security-Policy"] = _POLICY.format(socket=socket)

    async def _page(self, request: web.Request) -> web.Response:
        if self._listener.pairing and not self._ticket(request):
            return self._ask_for_code()
        return _serve(self._assets["index.html"])

    async def _live(self, request: web.Request) -> web.StreamResponse:
        ticket = self._ticket(request)
        if self._listener.pairing and not ticket:
            raise web.HTTPForbidden
        return await self._serve_socket(request, ticket)

    async def _asset(self, request: web.Request) -> web.Response:
        if asset := self._assets.get(request.match_info["name"]):
            return _serve(asset)
        raise web.HTTPNotFound

    async def _join_by_key(self, request: web.Request) -> web.Response:
        if self._pairing().try_key(request.query.get("key", "")):
            return self._let_in(request)
        return self._ask_for_code()

    async def _join_by_code(self, request: web.Request) -> web.Response:
        pairing, address = self._pairing(), request.remote or ""
        form = parse_qs((await request.read()).decode(errors="replace"))
        if not pairing.may_guess(address):
            return self._ask_for_code(worded("too_many_guesses"), status=429)
        if pairing.try_code(form.get("code", [""])[0], address):
            return self._let_in(request)
        return self._ask_for_code(worded("wrong_code"))

    def _pairing(self) -> Pairing:
        if self._listener.pairing is None:
            raise web.HTTPNotFound
        return self._listener.pairing

    def _ticket(self, request: web.Request) -> str | None:
        ticket = request.cookies.get(_COOKIE, "")
        return ticket if self._listener.pairing and self._listener.pairing.honours(ticket) else None

    def _let_in(self, request: web.Request) -> web.Response:
        response = web.Response(status=303, headers={"Location": "/"})
        # Lax, because a strict cookie is withheld when a camera app opens the link.
        ticket = self._ticket(request) or self._pairing().issue_ticket()
        response.set_cookie(_COOKIE, ticket, max_age=KEPT_SECONDS, httponly=True, samesite="Lax")
        return response

    def _ask_for_code(self, problem: str = "", status: int = 403) -> web.Response:
        form = self._assets["join.html"]
        body = form.body.replace(b"<!--problem-->", html.escape(problem).encode())
        return _serve(Asset(body, form.kind), status)


def _serve(asset: Asset, status: int = 200) -> web.Response:
    return web.Response(body=asset.body, status=status, headers={"Content-Type": asset.kind})
