"""`wordhost play`: its flags, and joining a session to its sources and views."""

import argparse
import logging
import queue
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from host.dialogue import Home, Seating, Session
from host.dialogue.announcements import View
from host.dialogue.inputs import Input, Post, Typed
from host.errors import HostError
from host.games import all_games
from host.games.game import Flag
from host.phrasing.lines import line
from host.settings import Settings
from host.system import paths
from host.views.keyboard import Keyboard
from host.views.terminal import JsonView, TerminalView

_PHONE_SECONDS = 30
_log = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", nargs="?", type=str.lower, choices=list(all_games()), help="asked if not given")
    add("--players", metavar="NAMES", help="names in turn order, with commas between")
    add("--bots", type=int, default=0, metavar="N", help="how many bots join")
    add("--seed", type=int, metavar="N", help="repeat a game")
    add("--daily", action="store_true", help="today's puzzle, for one player")
    for key, flag in _flags().items():
        how: dict[str, Any] = (
            {"metavar": flag.metavar} if flag.metavar else {"action": "store_true"}
        )
        add(f"--{key.replace('_', '-')}", help=flag.help, **how)
    add_hosting_arguments(parser)


def run(arguments: argparse.Namespace) -> None:
    if arguments.bots < 0:
        raise HostError("The number of bots cannot be negative.")
    names = [] if arguments.players is None else arguments.players.split(",")
    people = [name for name in names if name.strip()] or names[:1]
    seating = Seating(arguments.game, first_up="daily_puzzle" if arguments.daily else None)
    seating = seating.with_people(people).with_bots(arguments.bots)
    flags = {key: getattr(arguments, key) for key in _flags()}
    for key, flag in _flags().items():
        if flags[key]:
            flag.check(flags[key])
    home = open_home(arguments, **flags)
    host(Session(home, seating, arguments.seed), arguments)


def _flags() -> dict[str, Flag]:
    games = all_games().values()
    return {flag.rule.key: flag for game in games for flag in game.command_line.flags}


def add_hosting_arguments(parser: argparse.ArgumentParser) -> None:
    """Those that `resume` has too."""
    add = parser.add_argument
    add("--input", choices=("mic", "keys", "files"), default="mic", help="where words come from")
    add("--engine", metavar="NAME", help="the recogniser: whisper or vosk")
    add("--microphone", metavar="NAME", help="part of an input device's name")
    add("--speaker", metavar="NAME", help="part of an output device's name")
    add("--silent", action="store_true", help="render no speech")
    add("--json", action="store_true", help="print one JSON object a line")
    add("--web", action="store_true", help="serve the table display to this machine")
    add("--web-lan", action="store_true", help="the same, and let phones join with a code")
    add("--web-address", metavar="IP", help="the same, at this address of this machine")
    add("--port", type=int, metavar="N", help="the display's port (default: 7347, if it is free)")
    add(
        "--set",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="a setting for this run; see wordhost settings",
    )
    add("--remember", action="store_true", help="keep this run's settings for later runs")


def open_home(arguments: argparse.Namespace, **flags: object) -> Home:
    """The user's home, with this run's flags laid over its settings."""
    home = Home(paths.home())
    devices = {name: getattr(arguments, name) for name in ("engine", "microphone", "speaker")}
    given = [(name, value) for name, value in (devices | flags).items() if value]
    changed = [home.settings.change(*pair) for pair in (*given, *map(assignment, arguments.set))]
    if home.settings.engine:
        from host.recognition.engines import check_name

        check_name(home.settings.engine)
    for option in changed if arguments.remember else ():
        home.settings.remember(option.key)
    return home


def assignment(text: str) -> tuple[str, str]:
    """NAME=VALUE; a name alone switches it on."""
    name, equals, value = text.partition("=")
    return name, value if equals else "on"


def host(session: Session, arguments: argparse.Namespace) -> None:
    inbox: queue.Queue[Any] = queue.Queue()
    at_terminal = bool(sys.stdin and sys.stdin.isatty())
    source = arguments.input
    if source == "mic" and not at_terminal and (cause := _why_deaf(session.settings)):
        session.greet_with(line("session.typed_only", cause=cause))
        source = "keys"
    flags = [flag for flag in ("silent", "json", "web", "web_lan") if getattr(arguments, flag)]
    _log.info("Input: %s; at a terminal: %s; flags: %s", source, at_terminal, flags)
    with ExitStack() as stack:
        terminal = None if arguments.json else TerminalView(sys.stdout)
        views: list[View] = [terminal or JsonView(sys.stdout)]
        if arguments.web or arguments.web_lan or arguments.web_address:
            views.append(_serve_page(session, inbox.put, arguments))
        for view in views:
            stack.callback(_close, view)
        live = source == "mic" or (source == "keys" and at_terminal)
        post = _as_recordings(inbox.put) if source == "files" else inbox.put
        keyboard = Keyboard(
            post, terminal if live else None, ends_game=source != "mic" or at_terminal
        )
        stack.enter_context(closing(keyboard)).start()
        if live:
            from host.loop.live import run_live

            listen, speak = source == "mic", not arguments.silent
            run_live(session, views, inbox, listen, speak, session.settings.engine)
        else:
            _run_scripted(session, views, inbox, source, arguments.silent)


def _serve_page(session: Session, post: Post, arguments: argparse.Namespace) -> View:
    # A game with no page should not wait for aiohttp to load.
    from host.views.web.listeners import own_address
    from host.views.web.view import WebView

    lan = arguments.web_lan or bool(arguments.web_address)
    address = own_address(arguments.web_address) if lan else None
    page = WebView(post, arguments.port, lan, address=address, home=paths.home())
    if lan:
        page.expect_a_phone(_PHONE_SECONDS)
    session.invite_to_the_page(page.welcome())
    print(f"The table display is at {page.url}", file=sys.stderr, flush=True)
    return page


def _close(view: View) -> None:
    """A view that broke during play must not turn a good ending into a crash."""
    try:
        view.close()
    except BrokenPipeError:
        raise
    except Exception:
        _log.exception("%s could not be closed", type(view).__name__)


def _run_scripted(
    session: Session, views: list[View], inbox: queue.Queue[Any], source: str, silent: bool
) -> None:
    from host.loop.scripted import BlockingSpeech, run_scripted
    from host.recognition import Recognizer

    recognizer = Recognizer(session.settings.engine) if source == "files" else None
    with ExitStack() as stack:
        speak = None if silent else stack.enter_context(closing(BlockingSpeech(session.settings)))
        run_scripted(session, views, inbox, recognizer, speak)


def _why_deaf(settings: Settings) -> str | None:
    """Piped lines can only be a script if nothing can be heard, so that is settled first."""
    from host.audio.devices import find_device
    from host.recognition import Recognizer

    try:
        find_device("microphone", settings.microphone)
        Recognizer(settings.engine)
    except HostError as error:
        return str(error)
    return None


def _as_recordings(put: Callable[[object], None]) -> Post:
    from host.loop.scripted import Recording

    def post(entry: Input) -> None:
        named = isinstance(entry, Typed) and entry.text.strip()
        put(Recording(Path(named)) if named else entry)

    return post
