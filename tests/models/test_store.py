import errno
import subprocess
import sys

import pytest

from host import models
from host.errors import HostError
from host.system import paths
from tests.support.model_server import (
    PACKED,
    PLAIN,
    PREPARED,
    WEIGHTS,
    leave_room,
    read_files,
    small_catalogue,
    stored,
    write_files,
)


@pytest.fixture
def server(tmp_path, monkeypatch):
    with small_catalogue(tmp_path, monkeypatch) as server:
        yield server


def starts(server):
    return [start for name, start in server.requests if name == "weights.bin"]


def test_a_model_is_fetched_from_the_hubs_mirror_with_progress(server):
    seen = []
    assert models.locate("plain") is None
    folder = models.fetch("plain", lambda done, total: seen.append((done, total)))
    assert read_files(folder) == PLAIN
    assert folder == models.locate("plain") == paths.models() / "plain"
    size = sum(map(len, PLAIN.values()))
    assert seen == sorted(seen)
    assert seen[0] < seen[-1] == (size, size)


def test_an_archives_top_folder_becomes_the_model(server):
    assert read_files(models.fetch("packed")) == PACKED
    assert stored() == {f"packed/{name}" for name in PACKED}


@pytest.mark.parametrize("name", ["plain", "packed"])
def test_a_model_in_place_needs_no_network(server, name):
    folder = models.fetch(name)
    server.requests.clear()
    assert models.fetch(name) == models.require(name) == folder
    assert server.requests == []


def test_a_broken_connection_is_carried_on(server):
    server.hang_up_after = 250_000
    assert read_files(models.fetch("plain")) == PLAIN
    assert starts(server) == [0, 250_000, 500_000]


def test_a_busy_server_is_waited_for(server):
    server.busy_for = 1
    assert read_files(models.fetch("plain")) == PLAIN
    assert starts(server) == [0, 0]


def test_a_mirror_without_the_revision_is_asked_for_its_main_branch(server):
    listing = paths.shipped("models") / "plain.toml"
    pinned = f"resolve/{'a' * 40}/weights.bin"
    listing.write_text(listing.read_text().replace("repo/weights.bin", f"repo/{pinned}"))
    server.files["resolve/main/weights.bin"] = WEIGHTS
    assert read_files(models.fetch("plain")) == PLAIN
    assert [name for name, _ in server.requests[:2]] == [pinned, "resolve/main/weights.bin"]


def test_without_room_to_prepare_it_too_nothing_is_fetched(server, monkeypatch):
    needed = sum(map(len, PLAIN.values())) + PREPARED
    leave_room(monkeypatch, needed - 1)
    with pytest.raises(HostError, match=r"Plain: it needs 3 MB, with 200 MB .* has 202 MB free"):
        models.fetch("plain")
    assert (server.requests, stored()) == ([], set())
    leave_room(monkeypatch, needed)
    assert read_files(models.fetch("plain")) == PLAIN


@pytest.mark.parametrize("after", [300_000, len(WEIGHTS)], ids=["first file", "second file"])
@pytest.mark.parametrize(
    ("fault", "raised"),
    [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(errno.ENOSPC, "No space"), HostError)],
)
def test_a_fetch_that_is_stopped_midway_leaves_nothing(server, after, fault, raised):
    def progress(done, total):
        if done > after:
            raise fault

    with pytest.raises(raised):
        models.fetch("plain", progress)
    assert stored() == set()


def test_what_a_killed_fetch_left_is_cleared_by_the_next(server):
    write_files(paths.models(), {".unfinished/other/weights.bin.part": b"half"})
    models.fetch("plain")
    assert stored() == {f"plain/{name}" for name in PLAIN}


@pytest.mark.parametrize("sent", [1000, 250_000])
def test_a_server_that_never_gets_further_is_given_up(server, sent):
    server.hang_up_after, server.honours_ranges = sent, False
    with pytest.raises(HostError, match="because the connection"):
        models.fetch("plain")
    assert stored() == set()


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        (WEIGHTS[::-1], "weights.bin that arrived is not the one"),
        (b"<html>Log in</html>", "weights.bin that arrived is not the one"),
        (WEIGHTS + b"and so on", "more than the catalogue lists"),
    ],
    ids=["wrong", "page", "endless"],
)
def test_a_file_that_is_not_the_one_is_not_kept(server, sent, cause):
    server.files["weights.bin"] = sent
    with pytest.raises(HostError, match=cause):
        models.fetch("plain")
    assert stored() == set()


def test_only_the_damaged_file_is_fetched_again(server):
    write_files(paths.models() / "plain", PLAIN | {"weights.bin": WEIGHTS[:100]})
    assert models.damaged("plain") == ("weights.bin",)
    assert read_files(models.fetch("plain")) == PLAIN
    assert server.requests == [("weights.bin", 0)]
    assert models.damaged("plain") == ()


def test_with_no_network_the_error_says_what_to_fetch_and_where_to_put_it(server):
    server.stop()
    with pytest.raises(HostError, match="the connection failed") as error:
        models.fetch("plain")
    assert f"weights.bin, extra/config.json from {server.url}/org/repo/ in " in str(error.value)
    assert str(paths.models() / "plain") in str(error.value)


def test_a_servers_refusal_is_named(server):
    del server.files["packed.zip"]
    with pytest.raises(HostError, match="error 404"):
        models.fetch("packed")


def test_a_missing_model_says_how_to_get_it(server):
    with pytest.raises(HostError, match=r"models fetch packed, or unzip http\S+packed\.zip into"):
        models.require("packed")
    assert server.requests == []


def test_an_unknown_name_gets_the_known_ones(server):
    with pytest.raises(HostError, match="the models are packed, plain"):
        models.locate("../plain")


@pytest.mark.parametrize("inside", ["", "packed-0.1"])
def test_a_model_unzipped_by_hand_is_found(server, inside):
    folder = write_files(paths.models() / "packed" / inside, PACKED)
    assert models.locate("packed") == folder


def test_an_empty_file_is_no_model(server):
    write_files(paths.models() / "plain", PLAIN | {"weights.bin": b""})
    assert models.locate("plain") is None


def test_a_folder_that_cannot_be_written_is_named(server):
    paths.models().write_text("a file is in the way")
    with pytest.raises(HostError, match=r"Cannot put Plain in .* WORDHOST_MODELS"):
        models.fetch("plain")


def test_two_processes_at_once_download_each_file_once(server):
    program = (
        "import pathlib, sys, time; from host import models; from host.system import paths;"
        "paths.shipped = lambda _: pathlib.Path(sys.argv[1]);"
        "models.fetch('plain', lambda *_: time.sleep(0.03))"
    )
    command = [sys.executable, "-c", program, paths.shipped("models")]
    processes = [subprocess.Popen(command) for _ in range(2)]
    assert [process.wait() for process in processes] == [0, 0]
    assert read_files(models.require("plain")) == PLAIN
    assert server.requests == [(name, 0) for name in PLAIN]
