import queue
import threading

import pytest

from host import models
from host.loop import background_fetch
from host.loop.background_fetch import BackgroundFetch, FetchBegan
from tests.support.model_server import small_catalogue
from tests.support.simulated_loop import at_first_turn


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setattr(background_fetch, "_ASK_AGAIN_SECONDS", 0.01)
    with small_catalogue(tmp_path, monkeypatch) as server:
        yield server


def finish():
    for thread in threading.enumerate():
        if thread.name == "fetch":
            thread.join(30)


def test_it_says_so_once_fetches_and_loads(server):
    posted, loaded = [], []
    BackgroundFetch(posted.append, lambda: True).start(
        "plain", lambda: loaded.append(models.locate("plain"))
    )
    finish()
    assert posted == [FetchBegan(1)]
    assert loaded == [models.require("plain")]


def test_it_asks_no_server_while_the_setting_is_off(server):
    asked, loaded = queue.SimpleQueue(), []
    fetch = BackgroundFetch(loaded.append, lambda: asked.put(None))
    fetch.start("plain", lambda: loaded.append("loaded"))
    for _ in range(3):
        asked.get(timeout=30)
    fetch.close()
    finish()
    assert (server.requests, loaded) == ([], [])


def test_offline_it_says_nothing(server):
    server.stop()
    told = []
    BackgroundFetch(told.append, lambda: True).start("plain", lambda: told.append("loaded"))
    finish()
    assert told == []


def test_the_table_hears_the_size_and_how_to_stop_it():
    loop = at_first_turn()
    loop.post(FetchBegan(969))
    assert "969 megabytes" in loop.settle().said
    loop.say("second opinion off")
    assert not loop.settle().session.settings.second_opinion
