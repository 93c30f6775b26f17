"""Hosts a session in real time. Threads work at the edges and meet in one queue."""

import contextlib
import logging
import queue
import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from host.audio.process import AudioProcess
from host.dialogue import Session
from host.dialogue.announcements import View
from host.dialogue.inputs import EndOfInput, Post
from host.errors import HostError
from host.loop.controller import Controller, Workers
from host.loop.device_state import DeviceState
from host.loop.recognizer_thread import LOADING_SECONDS, RecognizerThread
from host.loop.renderer_thread import RendererThread
from host.loop.session_thread import SessionThread
from host.models.runtime import release_memory
from host.system import log
from host.system.restarts import PartLost, run_with_restarts

_MOST_EVENTS_A_STEP = 50
_log = logging.getLogger(__name__)

_JUMP_SECONDS = 15.0


def run_live(
    session: Session,
    views: Sequence[View],
    inbox: queue.Queue[Any],
    listen: bool,
    speak: bool,
    engine: str | None,
) -> None:
    """Returns when the session has finished and all is said. Others put `Input`s on `inbox`."""
    if listen:
        session.use_a_microphone()
    device_state = DeviceState(session, listen, speak)
    with contextlib.ExitStack() as stack:
        ctrl_c = stack.enter_context(_catching_ctrl_c())
        recognizer = RecognizerThread(inbox.put, engine, lambda: session.settings.second_opinion)
        stack.callback(recognizer.close)
        renderer = stack.enter_context(contextlib.closing(RendererThread(inbox.put)))
        audio = AudioProcess(inbox.put, device_state.wanted)
        stack.callback(audio.close)
        session_thread = stack.enter_context(contextlib.closing(SessionThread(inbox.put)))
        workers = Workers(audio.send, renderer.render, recognizer.recognise, session_thread.run)
        controller, jumps = Controller(session, views, device_state, workers), ClockJumps()
        controller.open(time.monotonic())
        log.begin_writing()

        def turn() -> None:
            events = _events(inbox, controller.may_rest)
            if ctrl_c.is_set():
                ctrl_c.clear()
                events.append(EndOfInput())
            now = time.monotonic()
            if jumps.jumped(now, time.time()):
                _log.info("The clock jumped")
                controller.slept(now)
            for event in events:
                controller.take(event, now)
            controller.step(time.monotonic())

        controller.step(time.monotonic())
        # Loading takes both cores of a small machine, so the greeting goes first.
        while not controller.displays.greeted and not controller.done:
            turn()
        if listen:
            recognizer.start()
        stack.enter_context(_warming(session, inbox.put))
        stack.enter_context(staying_awake(inbox.put))
        while not controller.done:
            turn()


def _events(inbox: queue.Queue[Any], timeout: float) -> list[Any]:
    events: list[Any] = []
    with contextlib.suppress(queue.Empty):
        events.append(inbox.get(timeout=timeout))
        while len(events) < _MOST_EVENTS_A_STEP:
            events.append(inbox.get_nowait())
    return events


@contextlib.contextmanager
def _in_background(
    work: Callable[[], object], lost: PartLost, post: Post, patience: float
) -> Iterator[None]:
    """`lost` is posted if the work keeps failing. Leaving waits `patience` seconds for it."""
    arguments = work, lambda: post(lost)
    thread = threading.Thread(target=run_with_restarts, args=arguments, name=lost.part, daemon=True)
    thread.start()
    try:
        yield
    finally:
        thread.join(patience)


def _warming(session: Session, post: Post) -> contextlib.AbstractContextManager[None]:
    def warm() -> None:
        started = time.perf_counter()
        try:
            session.warm()
        except HostError:
            # The session meets the same fault when it needs the part, and tells the table then.
            _log.exception("The warm-up stopped")
        else:
            _log.info("Warmed up in %.1f s", time.perf_counter() - started)
        release_memory()

    return _in_background(warm, PartLost("warm_up"), post, LOADING_SECONDS)


@contextlib.contextmanager
def _catching_ctrl_c() -> Iterator[threading.Event]:
    """The first Ctrl-C waits for the move in hand to be saved. A second has its usual force."""
    pressed = threading.Event()
    if threading.current_thread() is not threading.main_thread():
        yield pressed
        return

    def note(*_: object) -> None:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        pressed.set()

    before = signal.signal(signal.SIGINT, note)
    try:
        yield pressed
    finally:
        signal.signal(signal.SIGINT, before)


class ClockJumps:
    """Notices that the machine slept: the steady clock stops then on some systems, not on all."""

    def __init__(self) -> None:
        self._last: tuple[float, float] | None = None

    def jumped(self, steady: float, wall: float) -> bool:
        """Call it every second or sooner."""
        last, self._last = self._last or (steady, wall), (steady, wall)
        return max(steady - last[0], abs(wall - last[1])) > _JUMP_SECONDS


@contextlib.contextmanager
def staying_awake(post: Post) -> Iterator[None]:
    """Players touch no key, so the system would think that nobody is there."""
    done = threading.Event()

    def keep_awake() -> None:
        from wakepy import keep

        # Where it cannot be done, the game is none the worse until the machine does sleep.
        # The screen is the table's display, and on some desktops only one of the two modes works.
        with keep.running(on_fail="pass"), keep.presenting(on_fail="pass"):
            done.wait()

    with _in_background(keep_awake, PartLost("keep_awake"), post, patience=1.0):
        try:
            yield
        finally:
            done.set()
