import pytest

from host.phrasebook import Phrasebook
from host.referee import Referee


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
