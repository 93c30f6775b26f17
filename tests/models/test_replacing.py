"""A download that is deleted once its conversion is whole."""

import errno
import shutil
from pathlib import Path

import pytest

from host import models, recognition
from host.cli import main
from host.doctor.checks import check_models
from host.errors import HostError
from host.models import runtime
from host.models.conversion import converted_folder
from host.referee import Referee
from host.settings import Settings
from host.system import paths
from tests.support.model_server import PLAIN, read_files, small_catalogue, stored, write_files

CONVERTED = {"plain/extra/config.json", "plain/onnx-1/graph"}
BOTH = CONVERTED | {"plain/weights.bin"}


@pytest.fixture(autouse=True)
def server(tmp_path, monkeypatch):
    with small_catalogue(tmp_path, monkeypatch) as server:
        edit_catalogue('path = "weights.bin"', 'path = "weights.bin"\nreplaced_by = "onnx-1"')
        monkeypatch.setattr(recognition, "prepare", lambda name: load(models.require(name)))
        monkeypatch.setattr(runtime, "_damaged", set())
        yield server


@pytest.fixture
def model(server):
    """Fetched and converted."""
    load(folder := models.fetch("plain"))
    server.requests.clear()
    return folder


def edit_catalogue(old, new):
    file = paths.shipped("models") / "plain.toml"
    file.write_text(file.read_text().replace(old, new))


def convert(model, target):
    (target / "graph").write_bytes((model / "weights.bin").read_bytes()[:100])


def load(folder, version=1):
    return converted_folder(folder, version, convert)


def in_play(name="plain"):
    return runtime.shared(name, lambda folder: load(folder))


def problems():
    return [one for one in check_models(Settings()) if one.problem]


def test_only_the_conversion_is_kept_and_the_model_is_in_place(server, model, capsys):
    assert stored() == CONVERTED
    assert models.require("plain") == models.fetch("plain") == model
    assert in_play() == model / "onnx-1"
    assert (models.damaged("plain"), problems(), server.requests) == ((), [], [])
    main(["models"])
    assert "plain: in place. Plain, 1 MB to download and 2 MB to keep" in capsys.readouterr().out


def test_the_download_and_what_stays_are_said_first(capsys):
    assert main(["models", "fetch"]) == 0
    said = "There is 1 MB to download, which needs 3 MB of disk at first, and 2 MB from then on."
    assert capsys.readouterr().err.splitlines()[0] == said
    assert stored() == CONVERTED


@pytest.mark.parametrize("use", [in_play, lambda: main(["models", "fetch"])])
def test_a_store_with_both_loses_the_download_and_fetches_nothing(server, model, use):
    """An earlier version leaves it so, and so does a kill just after converting."""
    write_files(model, PLAIN)
    use()
    assert (stored(), server.requests) == (CONVERTED, [])


def test_the_download_outlives_a_conversion_that_is_stopped_or_killed(server):
    def stop(model, target):
        convert(model, target)
        raise KeyboardInterrupt

    model = models.fetch("plain")
    with pytest.raises(KeyboardInterrupt):
        converted_folder(model, 1, stop)
    assert read_files(model).items() >= PLAIN.items()
    write_files(model / ".converting", {"graph": b"half"})
    load(model)
    assert (stored(), len(server.requests)) == (CONVERTED, len(PLAIN))


def test_a_damaged_download_is_kept_as_the_sign_of_it():
    load(write_files(paths.models() / "plain", PLAIN | {"weights.bin": b"cut"}))
    assert models.damaged("plain") == ("weights.bin",)


def test_a_conversion_that_the_catalogue_does_not_name_replaces_nothing():
    load(model := models.fetch("plain"), version=2)
    assert (model / "weights.bin").exists()


def test_a_damaged_conversion_is_named_and_done_without_until_it_is_fetched_again(server, model):
    (model / "onnx-1" / "graph").write_bytes(b"spoilt")
    with pytest.raises(HostError, match="is damaged: run wordhost models fetch plain"):
        load(model)
    assert (in_play(), runtime.is_damaged("plain")) == (None, True)
    assert (models.damaged("plain"), len(problems())) == (("onnx-1/graph",), 1)
    assert main(["models", "fetch"]) == 0
    assert (server.requests, stored(), problems()) == ([("weights.bin", 0)], CONVERTED, [])


def test_an_outdated_conversion_is_called_so_until_it_is_fetched_again(server, model, capsys):
    (model / "onnx-1").rename(model / "onnx-0")
    with pytest.raises(HostError, match="is out of date: run wordhost models fetch"):
        models.require("plain")
    assert (in_play(), runtime.is_damaged("plain"), server.requests) == (None, True, [])
    assert [one.text for one in problems()] == [
        "It is out of date: run wordhost models fetch plain."
    ]
    assert main(["models"]) == main(["models", "fetch"]) == 0
    listed, noted = capsys.readouterr()
    assert "plain: out of date; run wordhost models fetch plain" in listed
    assert noted.startswith("This version of wordhost prepares Plain anew, so it must be fetched")
    assert (server.requests, stored()) == ([("weights.bin", 0)], CONVERTED)


def test_an_older_store_that_kept_the_download_is_brought_up_to_date_offline(server, model):
    (model / "onnx-1").rename(model / "onnx-0")
    write_files(model, PLAIN)
    assert in_play() == model / "onnx-1"
    assert (stored(), server.requests) == (CONVERTED, [])


def test_the_original_is_fetched_once_and_kept_apart_from_what_play_uses(server, model):
    load(original := models.fetch_original("plain"))
    assert models.fetch_original("plain") == original
    assert read_files(original).items() >= PLAIN.items()
    assert len(server.requests) == len(PLAIN)
    assert {name for name in stored() if not name.startswith("originals/")} == CONVERTED


def test_the_room_that_is_announced_counts_one_download_at_a_time(capsys):
    edit_catalogue("size = 600000", "size = 10000000")
    shutil.copy(paths.shipped("models") / "plain.toml", paths.shipped("models") / "twin.toml")
    main(["models", "fetch"])
    said = "There is 20 MB to download, which needs 14 MB of disk at first, and 4 MB from then on."
    assert capsys.readouterr().err.splitlines()[0] == said


def test_the_table_is_told_once_how_to_mend_the_second_opinion(model):
    name, catalogue = models.SECOND_OPINION, paths.shipped("models")
    for other in (name, "minilm", "referee-large"):
        shutil.copy(catalogue / "plain.toml", catalogue / f"{other}.toml")
    (model.rename(paths.models() / name) / "onnx-1" / "graph").write_bytes(b"spoilt")
    assert in_play(name) is None
    referee = Referee()
    assert (referee.trouble().args, referee.trouble()) == ({"name": name}, None)


def test_mending_another_file_keeps_the_conversion(server, model):
    (model / "extra" / "config.json").write_bytes(b"spoilt")
    write_files(model / "onnx-0", {"SHA256SUMS": b""})
    models.fetch("plain")
    assert (server.requests, stored()) == ([("extra/config.json", 0)], CONVERTED)


def test_adding_leaves_the_source_as_it_was(tmp_path):
    source = write_files(tmp_path / "mine", PLAIN)
    assert main(["models", "add", str(source)]) == 0
    assert (read_files(source), stored()) == (PLAIN, CONVERTED)


@pytest.mark.parametrize("moved", [True, False])
def test_a_converted_model_can_be_added_from_another_store_or_its_own(tmp_path, model, moved):
    source = model.rename(tmp_path / "elsewhere") if moved else model
    assert main(["models", "add", str(source)]) == 0
    assert (stored(), models.damaged("plain")) == (CONVERTED, ())


def test_a_damaged_conversion_is_not_added(tmp_path, model):
    (model / "onnx-1" / "graph").write_bytes(b"spoilt")
    with pytest.raises(HostError, match=r"has no weights\.bin"):
        models.add("plain", model.rename(tmp_path / "elsewhere"))


@pytest.mark.parametrize("linked", ["", "weights.bin"])
def test_a_linked_folder_or_file_is_the_users_own(tmp_path, linked):
    own, model = write_files(tmp_path / "mine", PLAIN), models.fetch("plain")
    (model / linked).rename(tmp_path / "aside")
    (model / linked).symlink_to(own / linked)
    assert in_play() == model / "onnx-1"
    assert read_files(own).items() >= PLAIN.items()
    assert (model / "weights.bin").exists()


def test_a_store_that_is_linked_as_a_whole_is_still_ours(tmp_path):
    (tmp_path / "other-disk").mkdir()
    paths.models().symlink_to(tmp_path / "other-disk")
    load(models.fetch("plain"))
    assert stored() == CONVERTED


@pytest.mark.parametrize("refused", ["mkdir", "unlink"])
def test_a_read_only_store_keeps_both_and_works(model, monkeypatch, refused):
    def refuse(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    write_files(model, PLAIN)
    with monkeypatch.context() as read_only:
        read_only.setattr(Path, refused, refuse)
        assert in_play() == model / "onnx-1"
    assert stored() == BOTH
