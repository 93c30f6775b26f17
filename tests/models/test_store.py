import subprocess
import sys

import pytest

from host import models, paths
from host.errors import HostError
from tests.support.model_server import (
    PACKED,
    PLAIN,
    WEIGHTS,
    read_files,
    small_catalogue,
    write_files,
)


@pytest.fixture
def server(tmp_path, monkeypatch):
    with small_catalogue(tmp_path, monkeypatch) as server:
        yield server


def starts(server):
    return [start for name, start in server.requests if name == "weights.bin"]


def interrupt_a_fetch():
    def press_ctrl_c(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        models.fetch("plain", press_ctrl_c)
    (part,) = paths.models().rglob("*.part")
    return part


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
    assert not list(paths.models().rglob("*.part"))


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


def test_an_interrupted_fetch_is_no_model_and_is_carried_on(server):
    arrived = interrupt_a_fetch().stat().st_size
    assert models.locate("plain") is None
    assert read_files(models.fetch("plain")) == PLAIN
    assert starts(server) == [0, arrived] != [0, 0]


def test_a_server_that_cannot_resume_sends_it_all_again(server):
    interrupt_a_fetch()
    server.honours_ranges = False
    assert read_files(models.fetch("plain")) == PLAIN


@pytest.mark.parametrize("leftover", [b"rubbish", bytes(len(WEIGHTS))], ids=["short", "full"])
def test_a_spoilt_leftover_is_thrown_away(server, leftover):
    interrupt_a_fetch().write_bytes(leftover)
    assert read_files(models.fetch("plain")) == PLAIN


def test_a_server_that_never_gets_further_is_given_up(server):
    server.hang_up_after, server.honours_ranges = 1000, False
    with pytest.raises(HostError, match="the connection broke"):
        models.fetch("plain")


@pytest.mark.parametrize(
    "sent", [WEIGHTS[::-1], b"<html>Log in</html>", WEIGHTS * 3], ids=["wrong", "page", "endless"]
)
def test_a_file_that_fails_its_checksum_is_not_kept(server, sent):
    server.files["weights.bin"] = sent
    with pytest.raises(HostError, match=r"weights\.bin that arrived is not the one"):
        models.fetch("plain")
    assert not any(read_files(paths.models()).values())


def test_only_the_damaged_file_is_fetched_again(server):
    write_files(paths.models() / "plain", PLAIN | {"weights.bin": WEIGHTS[:100]})
    assert models.damaged("plain") == ("weights.bin",)
    assert read_files(models.fetch("plain")) == PLAIN
    assert server.requests == [("weights.bin", 0)]
    assert models.damaged("plain") == ()


def test_with_no_network_the_error_says_what_to_fetch_and_where_to_put_it(server):
    server.stop()
    with pytest.raises(HostError, match="cannot be reached") as error:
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
        "import pathlib, sys, time; from host import models, paths;"
        "paths.shipped = lambda _: pathlib.Path(sys.argv[1]);"
        "models.fetch('plain', lambda *_: time.sleep(0.03))"
    )
    command = [sys.executable, "-c", program, paths.shipped("models")]
    processes = [subprocess.Popen(command) for _ in range(2)]
    assert [process.wait() for process in processes] == [0, 0]
    assert read_files(models.require("plain")) == PLAIN
    assert server.requests == [(name, 0) for name in PLAIN]
