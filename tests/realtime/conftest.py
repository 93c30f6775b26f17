import pytest

from tests.support.natural_voice import PlayersVoice
from tests.support.sound_card import VirtualCard


@pytest.fixture(scope="package")
def voice():
    """The players' voice: Piper, which is not the host's."""
    return PlayersVoice()


@pytest.fixture
def card():
    with VirtualCard() as quiet:
        yield quiet
