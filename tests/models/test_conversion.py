import errno

import pytest

from host import models
from host.errors import HostError
from host.models import runtime
from host.models.conversion import converted_folder
from tests.support.model_server import PLAIN, PREPARED, leave_room, small_catalogue, stored

DOWNLOAD = {f"plain/{name}" for name in PLAIN}


@pytest.fixture
def model(tmp_path, monkeypatch):
    with small_catalogue(tmp_path, monkeypatch):
        yield models.fetch("plain")


def convert(model, target):
    (target / "graph").write_bytes(b"weights")


def test_a_conversion_needs_room_and_one_that_is_made_needs_none(model, monkeypatch):
    leave_room(monkeypatch, PREPARED - 1)
    with pytest.raises(HostError, match="no room for the 8-bit form of Plain: it needs 2 MB"):
        converted_folder(model, 1, convert)
    assert stored() == DOWNLOAD
    leave_room(monkeypatch, PREPARED)
    made = converted_folder(model, 1, convert)
    leave_room(monkeypatch, -1)
    assert converted_folder(model, 1, convert) == made
    assert stored() == DOWNLOAD | {"plain/onnx-1/graph"}


def test_play_does_without_a_model_that_it_has_no_room_to_convert(model, monkeypatch):
    leave_room(monkeypatch, 0)
    assert runtime.shared("plain", lambda folder: converted_folder(folder, 1, convert)) is None
    assert not runtime.is_damaged("plain")
    assert stored() == DOWNLOAD


@pytest.mark.parametrize(
    ("fault", "raised"),
    [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(errno.ENOSPC, "No space"), HostError)],
)
def test_a_conversion_that_is_stopped_midway_leaves_only_the_download(model, fault, raised):
    def stop(model, target):
        convert(model, target)
        raise fault

    with pytest.raises(raised):
        converted_folder(model, 1, stop)
    assert stored() == DOWNLOAD
