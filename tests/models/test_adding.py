import pytest

from host import models
from host.errors import HostError
from host.system import paths
from tests.support.model_server import (
    PACKED,
    PLAIN,
    leave_room,
    read_files,
    small_catalogue,
    stored,
    write_files,
    zipped,
)


@pytest.fixture(autouse=True)
def _catalogue(tmp_path, monkeypatch):
    with small_catalogue(tmp_path, monkeypatch):
        yield


def as_folder(tmp_path, files):
    return write_files(tmp_path / "mine", files)


def as_folder_in_a_folder(tmp_path, files):
    return write_files(tmp_path / "mine" / "model-1.0", files).parent


def as_zip(tmp_path, files):
    return write_files(tmp_path, {"mine.zip": zipped(files)}) / "mine.zip"


def as_zip_from_a_mac(tmp_path, files):
    inside = {f"model/{name}": data for name, data in files.items()} | {"__MACOSX/._model": b"x"}
    return write_files(tmp_path, {"mine.zip": zipped(inside, top="")}) / "mine.zip"


@pytest.mark.parametrize("given", [as_folder, as_folder_in_a_folder, as_zip, as_zip_from_a_mac])
@pytest.mark.parametrize(("name", "files"), [("plain", PLAIN), ("packed", PACKED)])
def test_a_model_is_recognised_and_copied(tmp_path, given, name, files):
    source = given(tmp_path, files)
    assert models.identify(source) == name
    assert read_files(models.add(name, source)) == files
    assert models.locate(name) == paths.models() / name
    assert models.identify(source) == name


def test_a_model_can_be_added_from_its_own_place():
    folder = write_files(paths.models() / "packed", PACKED)
    assert read_files(models.add("packed", folder)) == PACKED


@pytest.mark.parametrize(
    ("name", "files", "complaint"),
    [
        ("plain", {"weights.bin": PLAIN["weights.bin"]}, "has no extra/config.json"),
        ("plain", PLAIN | {"weights.bin": b"cut"}, "damaged or different weights.bin"),
        ("packed", {"notes.txt": b"hello"}, "does not hold Packed, which has am/final.mdl"),
    ],
)
def test_a_wrong_folder_is_refused_and_the_model_in_place_stays(tmp_path, name, files, complaint):
    before = read_files(models.fetch(name))
    with pytest.raises(HostError, match=complaint):
        models.add(name, as_folder(tmp_path, files))
    assert read_files(models.require(name)) == before


def test_contents_that_tell_nothing_ask_for_a_name(tmp_path):
    with pytest.raises(HostError, match="NAME is one of packed, plain"):
        models.identify(as_folder(tmp_path, {"notes.txt": b"hello"}))


def test_what_is_no_folder_or_zip_is_named(tmp_path):
    with pytest.raises(HostError, match="no folder or file called"):
        models.add("packed", tmp_path / "mine.zip")
    write_files(tmp_path, {"mine.zip": zipped(PACKED)[:-30]})
    with pytest.raises(HostError, match="neither a folder nor a readable zip"):
        models.add("packed", tmp_path / "mine.zip")
    write_files(tmp_path, {"mine.zip": zipped(PACKED).replace(b"acoustics", b"acrostics")})
    with pytest.raises(HostError, match="not a readable zip"):
        models.add("packed", tmp_path / "mine.zip")


def test_a_zip_writes_nothing_outside_the_store(tmp_path):
    models.add("packed", as_zip(tmp_path, PACKED | {"../" * 6 + "stray.txt": b"x"}))
    assert list(tmp_path.rglob("stray.txt")) == [paths.models() / "packed" / "stray.txt"]


@pytest.mark.parametrize("given", [as_folder, as_zip])
@pytest.mark.parametrize(("name", "files"), [("plain", PLAIN), ("packed", PACKED)])
def test_without_room_nothing_is_copied_or_unpacked(tmp_path, monkeypatch, given, name, files):
    leave_room(monkeypatch, 10)
    with pytest.raises(HostError, match="no room for"):
        models.add(name, given(tmp_path, files))
    assert stored() == set()
