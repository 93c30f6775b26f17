import pytest

from host.speaking import Voice
from tests.support.sound_card import VirtualCard


@pytest.fixture(scope="package")
def voice():
    """The players' voice: Piper, which is not the host's."""
    with Voice("natural") as natural:
        assert natural.fallback is None
        yield natural


@pytest.fixture
def card():
    with VirtualCard() as quiet:
        yield quiet
