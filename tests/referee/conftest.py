import pytest

from host.phrasebook import Phrasebook
from host.referee import Referee


@pytest.fixture
def referee():
    return Referee()


@pytest.fixture
def said():
    """The reason for a verdict, as the host shows it."""
    return lambda verdict: Phrasebook().word(verdict.reason).shown
