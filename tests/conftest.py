import os
from collections import Counter

import pytest

from host.phrasing.phrasebook import Phrasebook
from host.referee import Referee

REALTIME_FILES = pytest.StashKey[set]()
NICENESS = 5


def pytest_configure():
    """The workers inherit this. numpy's spare threads would spin, and hold up all the others."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """Workers take whole files in this order, so the real-time ones do their waiting together.

    Those with the fewest tests play whole games, take longest and go first.
    """
    realtime, slow = (
        {item.path for item in items if item.get_closest_marker(mark)}
        for mark in ("realtime", "slow")
    )
    tests = Counter(item.path for item in items if item.path in realtime)
    items.sort(
        key=lambda item: (item.path not in realtime, tests[item.path], item.path not in slow)
    )
    config.stash[REALTIME_FILES] = realtime


def pytest_runtest_setup(item):
    """A worker that is past the real-time files yields the processor to those that are not."""
    realtime = item.config.stash[REALTIME_FILES]
    if "PYTEST_XDIST_WORKER" in os.environ and realtime and item.path not in realtime:
        os.nice(max(0, NICENESS - os.nice(0)))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees or touches the saves and settings of whoever runs it."""
    folder = tmp_path / "home"
    monkeypatch.setenv("WORDHOST_HOME", str(folder))
    return folder


@pytest.fixture
def referee():
    return Referee()


@pytest.fixture
def said():
    """The reason for a verdict, as the host shows it."""
    return lambda verdict: Phrasebook().word(verdict.reason).shown
